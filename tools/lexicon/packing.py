"""Writes the word graphs that `ardoise_core.words.graph` reads, and the lists that `stems` reads."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from ardoise_core.words.stems import SHARED_LETTERS


class Node(NamedTuple):
    ends_a_word: bool
    edges: tuple[tuple[str, int], ...]
    """Each letter, and the number of the node that it leads to."""


def pack(words: Iterable[str]) -> bytes:
    numbers: dict[Node, int] = {}
    _number_of(sorted(set(words)), 0, numbers)
    # Nodes are numbered after those that they lead to, so the last is the root.
    nodes = list(reversed(numbers))
    places, size = {}, 0
    for node in nodes:
        places[numbers[node]] = size
        size += 1 + len(node.edges)

    letters, targets = bytearray(), bytearray()
    for node in nodes:
        letters.append(2 * len(node.edges) + node.ends_a_word)
        targets += bytes(3)
        for letter, number in node.edges:
            letters += letter.encode("ascii")
            targets += places[number].to_bytes(3, "little")
    return bytes(letters + targets[0::3] + targets[1::3] + targets[2::3])


def pack_stems(lemmas: Mapping[str, str]) -> str:
    """`lemmas` has the lemma of each form."""
    families = defaultdict(list)
    for form, lemma in sorted(lemmas.items()):
        families[lemma].append(form)
    stems = defaultdict(list)
    for lemma, forms in families.items():
        cut = min(_shared_length(lemma, form) for form in forms)
        stems[f"{lemma[cut:]}:{','.join(form[cut:] for form in forms)}"].append(lemma[:cut])
    return "".join(f"{endings}:{_front_coded(sorted(stems[endings]))}\n" for endings in sorted(stems))


def _front_coded(stems: list[str]) -> str:
    pieces = []
    for before, stem in zip(["", *stems], stems, strict=False):
        shared = min(_shared_length(before, stem), len(SHARED_LETTERS) - 1)
        pieces.append(SHARED_LETTERS[shared] + stem[shared:])
    return "".join(pieces)


def _shared_length(one: str, other: str) -> int:
    return next(length for length in range(len(one), -1, -1) if other.startswith(one[:length]))


def _number_of(words: list[str], depth: int, numbers: dict[Node, int]) -> int:
    """The node reached by the `depth` letters that these sorted words share. Equal nodes get one number."""
    longer = [word for word in words if len(word) > depth]
    edges = tuple(
        (letter, _number_of(list(branch), depth + 1, numbers))
        for letter, branch in groupby(longer, itemgetter(depth))
    )
    return numbers.setdefault(Node(len(longer) < len(words), edges), len(numbers))
