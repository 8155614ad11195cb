"""Finding where a game takes free text, by trying markers in its moves, and looking for them afterwards."""

import inspect
import re
from functools import cache
from importlib.resources import files
from random import Random

from ardoise_core import Refusal, games, read_record, words
from ardoise_core.bots.contract import Level, bot_move
from ardoise_core.engine.codec import decode, dump_json, encode
from ardoise_core.engine.notation import tidy
from ardoise_core.engine.verdicts import Finding, Verdict
from tests.support.matches import samples_of, setups_of, start
from tests.support.playthroughs import folder_of

MARKERS = (
    ("zqxjkvw", "0611223344"),
    ("wvkjxqz", "0755667788"),
    *((f"qzkx{letter}wj", f"06998877{seat}{seat}") for seat, letter in enumerate("bcdfgh", start=2)),
)
"""By seat: letters that are no word, and a phone number."""
LONGEST_FILLER = 60


def authors_in(*values):
    """The seats that have a marker in these values, which are text, JSON or dataclasses."""
    text = " ".join(map(_as_text, values)).lower()
    return {seat for seat, markers in enumerate(MARKERS) if any(marker in text for marker in markers)}


def _as_text(value):
    if isinstance(value, tuple | list):
        return " ".join(map(_as_text, value))
    return dump_json(encode(value) if hasattr(value, "__dataclass_fields__") else value)


def nonce_of(seat):
    return "-".join(MARKERS[seat])


def forger(seat):
    """The judge of someone who writes a record by hand."""
    return lambda language, word, use: Verdict(word, Finding.ACCEPTED, use, lemma=nonce_of(seat))


def setups_for_strangers(game_id, seats=None):
    """The game's sample options, without `seats`, and with those that the app sets between strangers."""
    fixed = dict(games.load(game_id).options_for_strangers)
    every = [{key: each[key] for key in each if key != "seats"} | fixed for each in setups_of(game_id, seats)]
    return [setup for number, setup in enumerate(every) if setup not in every[:number]]


def has_text_among_strangers(game):
    """Whether it masks text under the options that the app sets between strangers."""
    options = decode(game.options_type, dict(game.options_for_strangers))
    return game.free_text is not None and game.free_text.applies(options)


@cache
def probes(game, seat):
    """Every text that the game's parser reads as a move with a marker still in it."""
    found = {}
    for text in _candidates(game, *MARKERS[seat]):
        try:
            move = str(game.parse(tidy(text)))
        except Refusal:
            continue
        if authors_in(move):
            found[move] = None
    return list(found)


def _candidates(game, letters, digits):
    """Each known move with a marker in each place, and each word of the parser's source as a verb."""
    page = files(game.package).joinpath("rules.en.md").read_text(encoding="utf-8")
    log = read_record((folder_of(game.id) / "playthrough.json").read_bytes()).log
    played = {(move.split()[0], len(move.split())): move for entry in log if (move := entry.move)}
    examples = [move.split() for move in (*re.findall("`([^`]+)`", page), *played.values())]
    verbs = dict.fromkeys(example[0] for example in examples)
    for marker in (letters, digits):
        for verb in dict.fromkeys(
            re.findall("[a-z]+", inspect.getsource(inspect.getmodule(game.parse)).lower())
        ):
            yield f"{verb} {marker}"
        for example in examples:
            for place in range(len(example) + 1):
                yield " ".join([*example[:place], marker, *example[place + 1 :]])
            if len(example) > 1:
                yield from (" ".join([verb, *example[1:-1], marker]) for verb in verbs)
    # Some text must have an exact length.
    yield from (f"{verb} {letters}{'a' * filler}" for verb in verbs for filler in range(LONGEST_FILLER))


class Writer:
    """Plays a seat like an easy bot, but writes a marker with each verb that takes one."""

    def __init__(self, seat, judge=words.judge):
        self.seat, self.judge = seat, judge
        self.verbs_used = set()

    def move(self, referee, position):
        game = referee.game
        own_ideas = getattr(samples_of(game.id), "marked_moves", lambda *_: [])
        found = list(probes(game, self.seat))
        Random(position.notes.entries).shuffle(found)
        for move in [*own_ideas(game.view(position.state, self.seat), *MARKERS[self.seat]), *found]:
            verb = move.split()[0]
            if verb not in self.verbs_used and self._is_accepted(referee, position, move):
                self.verbs_used.add(verb)
                return move
        return bot_move(referee, position, self.seat, Level.EASY).move

    def _is_accepted(self, referee, position, move):
        try:
            referee.play(position, self.seat, move, position.notes.elapsed, self.judge)
        except Refusal:
            return False
        return True


def written_match(game_id, setup, moves, is_forged=False):
    """Every position of a match between `Writer`s, which stops after so many moves at most."""
    match = start(game_id, **setup)
    # Several seats' verdicts may be in one entry, so a forged match is for a spectator to read.
    judge = forger(0) if is_forged else words.judge
    writers = [Writer(seat, judge) for seat in range(match.referee.terms.seats)]
    positions = [match]
    while match.outcome is None and len(positions) <= moves:
        writer = writers[match.to_act[len(positions) % len(match.to_act)]]
        move = writer.move(match.referee, match.position)
        match = match.play(writer.seat, move, nonce=nonce_of(writer.seat), judge=writer.judge)
        positions.append(match)
    return positions


def ended(match):
    for seat in range(match.referee.terms.seats):
        match = match if match.outcome else match.play(seat, "resign")
    return match
