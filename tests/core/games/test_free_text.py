"""No game shows a stranger what a player made up. `tests/service/games/test_free_text.py` has the routes."""

from dataclasses import replace
from functools import cache

import pytest

from ardoise_core import Match, games, read_record, record_of, verify, write_record
from ardoise_core.coaching.hints import advice_for
from ardoise_core.coaching.review import MOST_FRAMES, masked_remarks, reel_of, remarks_on
from ardoise_core.engine.masking import free_text_of, masked_log, masked_position, other_seats
from ardoise_core.engine.replay import replay
from ardoise_core.engine.shapes import Many, Maybe, OneOf, Open, Scalar, Struct, struct_of
from ardoise_core.engine.sight import history_of, sight_of
from tests.support.free_text import (
    authors_in,
    ended,
    has_text_among_strangers,
    probes,
    setups_for_strangers,
    written_match,
)
from tests.support.markers import sampled
from tests.support.matches import samples_of, start, tables

MOVES = 40
WITH_TEXT = [game.id for game in games.every_game() if has_text_among_strangers(game)]
CLOSED_VERBS = {
    # Its letters must be on the rack, and make a word that is decent. Strangers have no appeals.
    "bourse-aux-lettres": {"word", "ask"},
    # It must be one of the sentences on offer.
    "message-secret": {"message"},
}
"""The verbs whose parser reads any text, but whose rules for strangers never accept a marker."""


@cache
def written_matches(game_id, is_forged, seats=2):
    setups = setups_for_strangers(game_id, None if seats == 2 else seats)[:2]
    moves = MOVES * seats // 2
    return [written_match(game_id, setup | {"seats": seats}, moves, is_forged) for setup in setups]


def record_for(match, viewer):
    log = masked_log(match.referee, match.log, other_seats(match.referee, viewer))
    return replace(record_of(match), log=log)


def shown_to(viewer, positions):
    """All that the core gives this viewer, by kind."""
    match = ended(positions[-1])
    referee, log, masked = match.referee, match.log, other_seats(match.referee, viewer)
    has_text = free_text_of(referee, masked) is not None
    own_turns = [each for each in positions if viewer in each.to_act][:3] if has_text else []
    remarks = remarks_on(referee, log) if has_text else ()
    sides = {0, referee.terms.seats - 1}
    return {
        "sight": [sight_of(referee, each.position, viewer, masked=masked) for each in positions],
        "history": history_of(referee, log, viewer, masked=masked),
        "reel": [reel_of(referee, log, side, 0, MOST_FRAMES, masked=masked) for side in sides],
        "record": record_for(match, viewer),
        "hint": [
            advice_for(referee, masked_position(referee, each.position, masked), viewer) for each in own_turns
        ],
        "review": masked_remarks(referee, list(replay(referee, log)), remarks, masked),
    }


def leaks_to(viewer, positions):
    return {kind for kind, shown in shown_to(viewer, positions).items() if authors_in(shown) - {viewer}}


def assert_nothing_leaks(viewer, positions):
    assert leaks_to(viewer, positions) == set()
    match = ended(positions[-1])
    again = verify(read_record(write_record(record_for(match, viewer))), match.referee.commitment)
    assert again.outcome == match.outcome
    assert [entry.draws for entry in again.log] == [entry.draws for entry in match.log]


def has_plain_text(shape):
    match shape:
        case Struct(_, fields):
            return any(has_plain_text(field.shape) for field in fields)
        case OneOf(members):
            return any(map(has_plain_text, members))
        case Many(item) | Maybe(item):
            return has_plain_text(item)
    return isinstance(shape, Open) or (isinstance(shape, Scalar) and shape.kind is str)


@pytest.mark.parametrize("game_id", games.IDS)
def test_no_option_is_free_text(game_id):
    assert not any(has_plain_text(struct_of(game.options_type)) for game in games.every_version(game_id))


@pytest.mark.parametrize("game_id", games.IDS)
def test_a_game_declares_free_text_exactly_if_its_rules_accept_a_marker(game_id):
    accepts_marker = bool(probes(games.load(game_id), 0)) and any(
        authors_in([entry.move for entry in positions[-1].log])
        for positions in written_matches(game_id, True)
    )
    assert set(map(has_text_among_strangers, games.every_version(game_id))) == {accepts_marker}


@pytest.mark.parametrize("game_id", games.IDS)
def test_each_verb_that_reads_a_marker_is_played_with_one_or_is_listed_as_closed(game_id):
    """Text that is taken only late in a match, or seldom, would otherwise pass unseen."""
    verbs = {move.split()[0] for move in probes(games.load(game_id), 0)}
    logs = [positions[-1].log for positions in written_matches(game_id, True)] if verbs else []
    played = {entry.move.split()[0] for log in logs for entry in log if authors_in(entry.move or "")}
    assert verbs - played == CLOSED_VERBS.get(game_id, set())


def test_only_a_secret_message_of_ones_own_is_exempt():
    exempt = set()
    for game_id in WITH_TEXT:
        for setup in [{}, *samples_of(game_id).SETUPS]:
            referee = start(game_id, **setup).referee
            if free_text_of(referee, other_seats(referee, None)) is None:
                exempt.add((game_id, referee.game.is_fit_for_strangers(referee.terms.options)))
    assert exempt == {("message-secret", False)}


@pytest.mark.parametrize("game_id", sampled(games.IDS, quick=["tresor-du-dragon"]))
@pytest.mark.parametrize(("viewer", "is_forged"), [(0, False), (1, False), (None, False), (None, True)])
def test_no_marker_reaches_a_stranger_and_their_record_verifies(game_id, viewer, is_forged):
    for positions in written_matches(game_id, is_forged):
        assert_nothing_leaks(viewer, positions)


@pytest.mark.parametrize(("game_id", "seats"), [table for table in tables() if table.values[1]])
def test_no_marker_reaches_the_last_seat_or_a_spectator_at_any_seat_count(game_id, seats):
    for positions in written_matches(game_id, False, seats):
        typed = [entry.move for entry in positions[-1].log]
        assert authors_in(typed) == (set(range(seats)) if game_id in WITH_TEXT else set())
        for viewer in (seats - 1, None):
            assert_nothing_leaks(viewer, positions)


@pytest.mark.parametrize("game_id", WITH_TEXT)
def test_a_player_always_reads_their_own_text(game_id):
    for positions in written_matches(game_id, False):
        match = positions[-1]
        for seat in (0, 1):
            own = [(entry.move, entry.nonce) for entry in match.log if entry.seat == seat]
            assert [
                (entry.move, entry.nonce) for entry in record_for(match, seat).log if entry.seat == seat
            ] == own
            history = history_of(match.referee, match.log, seat, masked=other_seats(match.referee, seat))
            assert [each.move for each in history if each.seat == seat] == [move for move, _ in own]


@pytest.mark.parametrize("game_id", WITH_TEXT)
def test_the_markers_are_found_once_a_games_masks_are_taken_out(game_id):
    positions = written_matches(game_id, False)[0]
    referee = replace(positions[0].referee, game=replace(games.load(game_id), free_text=None))
    unmasked = [Match(referee, each.position) for each in positions[:-1]]
    unmasked.append(Match.replayed(referee, positions[-1].log))
    assert leaks_to(None, unmasked) >= {"sight", "history", "reel", "record"}
