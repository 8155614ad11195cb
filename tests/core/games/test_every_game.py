"""What must hold in every registered game."""

import ast
import dataclasses
import json
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ardoise_core import Match, Refusal, games, read_record, record_of, verify, write_record
from ardoise_core.bots.bout import bout
from ardoise_core.bots.contract import STAND_IN, Level, bot_move, situation_of
from ardoise_core.engine.codec import decode, dump_json, encode
from ardoise_core.engine.game import Trait
from ardoise_core.engine.head_start import HeadStart
from ardoise_core.engine.notation import tidy
from ardoise_core.engine.position import REFEREE_EVENTS
from ardoise_core.engine.sentences import ENGINE, interface_languages, phrasebook
from ardoise_core.engine.shapes import description_of
from tests.support.matches import (
    finished,
    has_secrets,
    playouts,
    samples_of,
    setups_of,
    some_positions,
    start,
    tables,
    twins_of,
)
from tests.support.playthroughs import folder_of, narrated

every_game = pytest.mark.parametrize("game_id", games.IDS)
every_table = pytest.mark.parametrize(("game_id", "seats"), tables(quick=[("bourse-aux-lettres", 3)]))


def audiences(match):
    return [None, *range(match.referee.terms.seats)]


def some_audiences(match, seats):
    """Each history costs a replay, so a sweep of seat counts takes only a spectator and the last seat."""
    return [None, seats - 1] if seats else audiences(match)


def attempt(match, seat, move):
    try:
        return match.play(seat, move)
    except Refusal as refusal:
        return refusal


@every_table
def test_playouts_end_with_a_sound_outcome(game_id, seats):
    for *_, last in playouts(game_id, seats):
        count = last.referee.terms.seats
        assert len(last.outcome.scores) == len(last.ranks) == count == (seats or count)
        first = tuple(seat for seat in range(count) if last.ranks[seat] == 1)
        # Only two seats can draw: more share the win.
        assert last.outcome.winners == first or (count, last.outcome.winners) == (2, ())
        assert last.outcome.scores == last.referee.game.scores(last.position.state)
        assert last.to_act == ()
        assert attempt(last, 0, "resign").code == "MATCH_OVER"


@every_table
def test_someone_always_has_a_listed_move(game_id, seats):
    for playout in playouts(game_id, seats):
        for match in playout[:-1]:
            assert match.to_act
            for seat in {*some_audiences(match, seats), *match.to_act}:
                moves = match.sight(seat).legal_moves
                assert bool(moves) == (seat in match.to_act)
                assert len(set(moves)) == len(moves)
                assert "resign" not in moves


@every_table
def test_listed_moves_are_accepted_and_canonical(game_id, seats):
    for match in some_positions(game_id, seats=seats):
        for seat in match.to_act:
            for move in match.sight(seat).legal_moves:
                assert match.play(seat, move).log[-1].move == move


@every_game
def test_moves_may_be_typed_carelessly(game_id):
    parse = games.load(game_id).parse
    for move in {entry.move for *_, last in playouts(game_id) for entry in last.log if entry.move}:
        for typed in (move.lower(), move.upper(), f"\ufeff {move.replace(' ', chr(160) + ', ')}\r\n"):
            assert str(parse(tidy(typed))).casefold() == move.casefold()


@every_table
def test_a_move_from_elsewhere_is_played_or_refused_without_a_trace(game_id, seats):
    random = Random(1)
    moves = sorted({entry.move for *_, last in playouts(game_id, seats) for entry in last.log if entry.move})
    refused = 0
    for match in some_positions(game_id, seats=seats):
        before = encode(match.position.state)
        for move in random.sample(moves, min(len(moves), 25)):
            for seat in audiences(match)[1:]:
                result = attempt(match, seat, move)
                if isinstance(result, Refusal):
                    refused += 1
                    assert all(result.sentence(language) for language in interface_languages())
                    assert json.loads(dump_json(result.facts)) == result.facts
                else:
                    assert seat in match.to_act
        assert encode(match.position.state) == before
    assert refused


@pytest.mark.exhaustive
@every_game
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_any_text_gives_a_move_or_a_coded_refusal(game_id, data):
    playout = playouts(game_id)[1]
    index = data.draw(st.integers(0, len(playout) - 2))
    move = playout[index + 1].log[-1].move
    cut = data.draw(st.integers(0, len(move)))
    noise = data.draw(st.text(max_size=6) | st.text("AZ09 +=-²٣\ud800", max_size=6))
    match = playout[index]
    result = attempt(match, match.to_act[0], move[:cut] + noise + move[cut + data.draw(st.integers(0, 3)) :])
    if isinstance(result, Refusal):
        assert result.sentence("fr").encode()
    else:
        assert verify(read_record(write_record(record_of(result)).encode())) == result


@every_table
def test_a_record_replays_to_the_same_match(game_id, seats):
    for playout in playouts(game_id, seats):
        for match in (playout[len(playout) // 2], playout[-1]):
            text = write_record(record_of(match))
            again = verify(read_record(text), match.referee.commitment)
            assert again.position == match.position
            assert write_record(record_of(again)) == text


@every_table
def test_states_and_views_survive_json(game_id, seats):
    game = games.load(game_id)
    for match in [
        *some_positions(game_id, 20, seats=seats),
        *(playout[-1] for playout in playouts(game_id, seats)),
    ]:
        state = match.position.state
        assert decode(game.state_type, json.loads(dump_json(encode(state)))) == state
        assert isinstance(hash(state), int)
        for seat in audiences(match):
            view = match.sight(seat).view
            assert decode(game.view_type, json.loads(dump_json(encode(view)))) == view


@pytest.mark.exhaustive
@every_table
def test_a_version_rises_exactly_when_there_is_something_to_see(game_id, seats):
    for playout in playouts(game_id, seats):
        for seat in some_audiences(playout[0], seats):
            sights = [match.sight(seat) for match in playout]
            for before, after in pairwise(sights):
                assert after == before or after.version == before.version + 1
            history = playout[-1].history(seat)
            assert [happening.version for happening in history] == list(range(1, sights[-1].version + 1))
            assert all(happening.events or happening.seat == seat for happening in history)


@every_game
def test_the_declarations_are_true(game_id):
    game = games.load(game_id)
    lasts = [playout[-1] for playout in playouts(game_id)]
    entries = [entry for last in lasts for entry in last.log]
    has_drawn = any(entry.draws for entry in entries) or any(record_of(last).opening_draws for last in lasts)
    is_simultaneous = any(len(match.to_act) > 1 for playout in playouts(game_id) for match in playout)
    differs = any(
        match.sight(seat).view != match.sight().view
        for playout in playouts(game_id)
        for match in playout
        for seat in audiences(match)
    )
    assert game.id == game_id
    assert (Trait.CHANCE in game.traits) == has_drawn
    assert (Trait.WORDS in game.traits) == any(entry.verdicts for entry in entries)
    assert (Trait.SIMULTANEOUS in game.traits) == is_simultaneous
    assert (Trait.HIDDEN in game.traits) == differs == hasattr(samples_of(game_id), "twins")
    seen = {
        type(event)
        for last in lasts
        for seat in audiences(last)
        for happening in last.history(seat)
        for event in happening.events
    }
    assert seen <= {*game.event_types, *REFEREE_EVENTS}
    assert game.view_type is not game.state_type
    assert all(map(description_of, (game.options_type, game.view_type, *game.event_types)))


@every_table
def test_a_secret_makes_no_difference_to_anyone_else(game_id, seats):
    twins = twins_of(game_id, seats)
    probes = sorted({entry.move for entry in playouts(game_id, seats)[1][-1].log if entry.move})[:40]
    for one, other, keeper in twins:
        assert one.position.state != other.position.state
        assert seats in (None, one.referee.terms.seats)
        for seat in set(audiences(one)) - {keeper}:
            assert encode(one.sight(seat)) == encode(other.sight(seat))
            assert one.history(seat) == other.history(seat)
            for move in [] if seat is None else [*probes, "nonsense"]:
                results = [attempt(match, seat, move) for match in (one, other)]
                refusals = [
                    (each.code, each.facts) if isinstance(each, Refusal) else None for each in results
                ]
                assert refusals[0] == refusals[1]
    assert bool(twins) == has_secrets(game_id, seats)


@every_table
def test_the_seed_is_in_no_sight_history_or_state(game_id, seats):
    for playout in playouts(game_id, seats):
        match = playout[:40][-2] if seats else playout[-2]
        shown = [encode(match.position.state)]
        for seat in some_audiences(match, seats):
            shown += [encode(match.sight(seat)), *map(encode, match.history(seat))]
        assert match.referee.seed.hex() not in dump_json(shown)


@every_game
def test_a_bot_gets_its_own_view_and_nothing_more(game_id):
    for match in some_positions(game_id, 2):
        seat = match.to_act[0]
        situation = situation_of(match.referee, match.position, seat, Level.EASY)
        names = [field.name for field in dataclasses.fields(situation)]
        assert names == ["seat", "view", "legal_moves", "level", "random"]
        assert situation.view == match.sight(seat).view


@pytest.mark.exhaustive
@every_table
@pytest.mark.parametrize("level", Level)
def test_every_level_plays_legal_moves_and_repeats_itself(game_id, seats, level):
    for match in some_positions(game_id, 2, seats=seats):
        seat = match.to_act[0]
        chosen = bot_move(match.referee, match.position, seat, level)
        assert chosen == bot_move(match.referee, match.position, seat, level)
        assert isinstance(attempt(match, seat, chosen.move), Match)


@every_game
@pytest.mark.exhaustive
def test_the_bot_beats_random_play(game_id):
    wins = losses = 0
    for number in range(10):
        levels = [Level.MEDIUM, None] if number % 2 == 0 else [None, Level.MEDIUM]
        *_, last = bout(
            start(game_id, number=number, **{**samples_of(game_id).SETUPS[0], "seats": 2}), levels
        )
        wins += last.outcome.winners == (number % 2,)
        losses += last.outcome.winners == (1 - number % 2,)
    assert wins >= 7
    assert losses <= 3


@every_game
def test_anyone_may_resign_at_once(game_id):
    match = start(game_id).play(1, " ReSign ")
    assert (match.outcome.winners, match.outcome.reason) == ((0,), "RESIGNED")


@pytest.mark.parametrize(
    ("game_id", "seats"), [table for table in tables(quick=[("donjon", 3)]) if (table.values[1] or 0) > 2]
)
def test_a_bot_plays_on_for_whoever_leaves_and_they_come_last(game_id, seats):
    for setup, playout in zip(setups_of(game_id, seats), playouts(game_id, seats)[1::2], strict=True):
        match = playout[len(playout) * 2 // 3]
        leaver = match.to_act[-1]
        left = match.play(leaver, "resign")
        last = left if left.outcome else finished(left, STAND_IN)
        assert last.ranks[leaver] == seats, setup
        assert last.outcome.winners == tuple(seat for seat in range(seats) if last.ranks[seat] == 1)
        assert verify(record_of(last)).ranks == last.ranks


@every_game
def test_the_same_seed_gives_the_same_match(game_id):
    setup = samples_of(game_id).SETUPS[0]
    assert finished(start(game_id, **setup)).log == playouts(game_id)[0][-1].log


@every_game
def test_the_recorded_playthrough_still_holds(game_id):
    match = verify(read_record((folder_of(game_id) / "playthrough.json").read_bytes()))
    assert match.outcome is not None
    assert narrated(match) == (folder_of(game_id) / "playthrough.txt").read_text(encoding="utf-8")


@every_game
def test_every_code_has_a_sentence_and_every_sentence_a_code(game_id):
    package = games.load(game_id).package
    constants, raised = set(), set()
    for source in Path(str(files(package))).rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant):
                constants.add(node.value)
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "IllegalMove",
                "MalformedMove",
            ):
                raised |= {part.value for part in ast.walk(node.args[0]) if isinstance(part, ast.Constant)}
    assert raised <= phrasebook(package).keys() | phrasebook(ENGINE).keys()
    labels = {"name", *(f"head_start_{size}" for size in HeadStart)}
    assert phrasebook(package).keys() - labels <= constants


@every_game
@pytest.mark.parametrize("language", interface_languages())
def test_there_is_a_rules_page(game_id, language):
    game = games.load(game_id)
    page = files(game.package).joinpath(f"rules.{language}.md").read_text(encoding="utf-8")
    assert page.startswith(f"# {game.name(language)}\n")
    assert all(f"`{option}`" in page for option in start(game_id).referee.terms.options)
