"""Every version of every game's rules must go on replaying the matches that were played under it."""

import json

import pytest

from ardoise_core import games, read_record, verify
from ardoise_core.bots.bout import move_of
from ardoise_core.bots.contract import Level
from ardoise_core.coaching.hints import advice_for
from ardoise_core.engine.codec import decode
from tests.core.released.frozen_records import RECORDS, ending_of, folder_of, missing_setups
from tests.support.matches import start

FILES = sorted(RECORDS.glob("*/*/*.record.json"))
VERSIONS = [(game.id, number) for game in games.every_game() for number in range(1, game.rules_version + 1)]


def with_fields_of(frozen, value):
    """The value without the fields that `frozen` lacks, since a view or an event may gain some."""
    if isinstance(frozen, dict) and isinstance(value, dict):
        return {key: with_fields_of(frozen[key], part) for key, part in value.items() if key in frozen}
    if isinstance(frozen, list) and isinstance(value, list) and len(frozen) == len(value):
        return list(map(with_fields_of, frozen, value))
    return value


@pytest.mark.parametrize(("game_id", "version"), VERSIONS)
def test_every_version_has_a_frozen_record(game_id, version):
    assert list(folder_of(games.load(game_id, version)).glob("*.record.json")), (
        f"Run `python -m tests.core.released.frozen_records {game_id}`."
    )


@pytest.mark.parametrize("game", games.every_game(), ids=lambda game: game.id)
def test_every_seat_count_and_every_choice_of_an_option_has_a_frozen_record(game):
    assert missing_setups(game) == [], f"Run `python -m tests.core.released.frozen_records {game.id}`."


@pytest.mark.parametrize("game_id", ["bourse-aux-lettres", "mots-croises"])
def test_an_appeal_that_was_won_and_one_that_was_lost_are_frozen(game_id):
    endings = [json.loads(file.read_bytes()) for file in (RECORDS / game_id).glob("*/*.ending.json")]
    events = [event for ending in endings for event in ending["events"]]
    assert {event["isAccepted"] for event in events if "isAccepted" in event} == {True, False}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.relative_to(RECORDS).as_posix())
def test_a_frozen_record_replays_to_the_same_end(file):
    match = verify(read_record(file.read_bytes()))
    frozen = json.loads(file.with_name(file.name.replace("record", "ending")).read_bytes())
    assert folder_of(match.referee.game) == file.parent
    assert match.outcome is not None
    assert with_fields_of(frozen, ending_of(match)) == frozen


@pytest.mark.parametrize(("game_id", "version"), [*VERSIONS, ("sprint", 1)])
def test_every_version_fits_the_types_that_the_apis_take_from_the_newest(sprint, game_id, version):
    game, newest = games.load(game_id, version), games.load(game_id)
    assert (game.id, game.rules_version, game.package) == (game_id, version, newest.package)
    assert game.view_type is newest.view_type
    assert set(game.event_types) <= set(newest.event_types)
    assert decode(newest.options_type, start(game).referee.terms.options)


@pytest.mark.parametrize(
    ("game_id", "version"),
    [*((game_id, n) for game_id, n in VERSIONS if n < games.load(game_id).rules_version), ("sprint", 1)],
)
def test_the_bot_and_the_coach_of_an_earlier_version_play_by_its_rules(sprint, game_id, version):
    match = start(games.load(game_id, version))
    while match.outcome is None:
        seat = match.to_act[0]
        hinted = advice_for(match.referee, match.position, seat).move
        assert match.play(seat, hinted).log[-1].move == hinted
        match = match.play(seat, move_of(match, seat, Level.MEDIUM).move)
