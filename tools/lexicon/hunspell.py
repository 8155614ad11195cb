"""Expands a Hunspell dictionary with two-character flags into its forms, keeping the grammar tags."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

NEEDS_AFFIX = "()"


@dataclass(frozen=True, slots=True)
class Affix:
    is_prefix: bool
    stripped: str
    added: str
    condition: re.Pattern[str]
    flags: tuple[str, ...]
    tags: frozenset[str]

    def attached_to(self, stem: str) -> str:
        if self.is_prefix:
            return self.added + stem.removeprefix(self.stripped)
        return stem.removesuffix(self.stripped) + self.added


@dataclass(frozen=True, slots=True)
class Form:
    text: str
    tags: frozenset[str]
    """The parts of speech (`po:`), genders and numbers (`is:`) of the entry and of its affixes."""
    entry_flags: tuple[str, ...]
    stem: str
    """The entry that it is a form of."""


def forms_of(affix_file: str, entry_file: str) -> Iterator[Form]:
    """Every form but the elisions, such as *l'eau*, which are two words."""
    affixes = _read_affixes(affix_file)

    def expand(
        stem: str, flags: tuple[str, ...], tags: frozenset[str]
    ) -> Iterator[tuple[str, frozenset[str]]]:
        if NEEDS_AFFIX not in flags:
            yield stem, tags
        for flag in flags:
            for affix in affixes.get(flag, ()):
                if affix.condition.search(stem):
                    yield from expand(affix.attached_to(stem), affix.flags, tags | affix.tags)

    for line in entry_file.splitlines()[1:]:
        entry, *fields = line.split()
        stem, flags = _split_flags(entry)
        for text, tags in expand(stem, flags, _tags(fields)):
            yield Form(text, tags, flags, stem)


def _read_affixes(affix_file: str) -> dict[str, list[Affix]]:
    affixes = defaultdict(list)
    for line in affix_file.splitlines():
        match line.split():
            case [("PFX" | "SFX") as kind, flag, stripped, addition, condition, *fields]:
                added, flags = _split_flags(addition)
                is_prefix = kind == "PFX"
                if not (is_prefix and "'" in added):
                    pattern = re.compile(f"^{condition}" if is_prefix else f"{condition}$")
                    affixes[flag].append(
                        Affix(is_prefix, _spelt(stripped), _spelt(added), pattern, flags, _tags(fields))
                    )
    return affixes


def _split_flags(entry: str) -> tuple[str, tuple[str, ...]]:
    text, _, flags = entry.partition("/")
    return text, tuple(re.findall("..", flags))


def _spelt(affix: str) -> str:
    return "" if affix == "0" else affix


def _tags(fields: list[str]) -> frozenset[str]:
    return frozenset(field[3:] for field in fields if field.startswith(("po:", "is:")))
