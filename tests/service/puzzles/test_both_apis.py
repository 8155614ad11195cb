"""Puzzles through REST and GraphQL, on the shared server with its workers."""

from datetime import UTC, date, datetime, timedelta

import pytest

from ardoise_core import games
from ardoise_core.engine.codec import encode
from ardoise_core.puzzles import daily, find, replay, solution
from ardoise_core.puzzles.schedule import FIRST_DAY, games_on
from ardoise_core.puzzles.views import attempt_view, puzzle_view
from ardoise_service.api.schemas.names import schema_name
from tests.support.clients import Graphql, Rest, refused
from tests.support.markers import sampled

MORPION = "morpion_fr_2026-01-01"


def first_id(game):
    days = (FIRST_DAY + timedelta(days=number) for number in range(5))
    return next(f"{game}_fr_{day}" for day in days if game in games_on(day))


@pytest.mark.parametrize("game", sampled(games.IDS, quick=["morpion", "donjon", "mots-croises"]))
def test_a_visitor_reads_and_solves_each_kind_as_the_library_does(server, game):
    rest, graphql = Rest(server.url, None, language="fr"), Graphql(server.url, None)
    puzzle = find(first_id(game))
    moves = solution(puzzle)
    assert rest.call("GET", f"/puzzles/{puzzle.id}") == encode(puzzle_view(puzzle, "fr"))
    for played in (moves[:1], moves):
        answer = rest.call("POST", f"/puzzles/{puzzle.id}/attempts", json={"moves": played})
        expected = encode(attempt_view(replay(puzzle, played), "fr"))
        assert answer == {**expected, "solution": None, "firstResult": None}
    assert answer["isSolved"]

    fields = "... on PuzzleAttempt { isSolved viewJson view { __typename } }"
    mutation = (
        f"mutation($id: ID!, $moves: [String!]!) {{ attemptPuzzle(id: $id, moves: $moves) {{ {fields} }} }}"
    )
    assert graphql.call(mutation, id=puzzle.id, moves=moves) == {
        "isSolved": True,
        "viewJson": answer["view"],
        "view": {"__typename": schema_name(games.load(game).view_type)},
    }


def test_a_day_has_the_librarys_three_puzzles(zoe):
    answer = zoe.do("dailyPuzzles", date="2026-01-01", language="fr")
    expected = [(puzzle.id, puzzle.game, puzzle.par) for puzzle in daily(date(2026, 1, 1), "fr")]
    assert [(item["id"], item["game"], item["par"]) for item in answer["items"]] == expected


def test_the_day_and_the_language_are_today_and_the_readers_by_default(server):
    before = datetime.now(UTC).date()
    answer = Rest(server.url, None, language="fr").do("dailyPuzzles")
    assert answer["date"] in {str(before), str(datetime.now(UTC).date())}
    assert {item["language"] for item in answer["items"]} == {"fr"}


def test_an_endless_puzzle_is_new_and_its_id_gives_it_again(zoe):
    first, second = (zoe.do("endlessPuzzle", game="morpion") for _ in range(2))
    assert first["id"] != second["id"]
    assert zoe.do("puzzle", id=first["id"]) == first
    moves = zoe.do("attemptPuzzle", id=first["id"], moves=[], givesUp=True)["solution"]
    assert zoe.do("attemptPuzzle", id=first["id"], moves=moves)["isSolved"]


def test_two_linked_devices_have_one_result(api, server, zoe):
    puzzle_id = f"donjon_fr_{datetime.now(UTC).date()}"
    linked = api(server.url, None).do("linkDevice", code=zoe.do("createLink")["code"])
    tablet = api(server.url, token=linked["token"])
    zoe.do("createGroup", name="Café")
    given_up = tablet.do("attemptPuzzle", id=puzzle_id, moves=[], givesUp=True)
    solved = zoe.do("attemptPuzzle", id=puzzle_id, moves=given_up["solution"])
    assert solved["isSolved"]
    assert solved["firstResult"] == given_up["firstResult"]
    (group,) = zoe.do("puzzleResults", id=puzzle_id)["groups"]
    assert group["members"] == [{**given_up["firstResult"], "playerId": zoe.id, "name": "Zoé"}]


def test_bad_requests_are_refused_with_their_cause(server):
    visitor = Rest(server.url, None)
    solved = [*solution(find(MORPION)), "A1"]
    cases = [
        ("dailyPuzzles", {"date": "9999-12-31"}, 422, "PUZZLE_NOT_YET"),
        ("dailyPuzzles", {"date": "2025-12-31"}, 422, "PUZZLE_BEFORE_FIRST_DAY"),
        ("dailyPuzzles", {"date": "2026-02-30"}, 422, "NOT_A_DATE"),
        ("endlessPuzzle", {"game": "chess"}, 422, "UNKNOWN_GAME"),
        ("puzzle", {"id": "donjon_fr_9999-12-31"}, 404, "PUZZLE_NOT_YET"),
        ("puzzle", {"id": "nothing"}, 404, "PUZZLE_UNKNOWN"),
        ("puzzle", {"id": "donjon_fr_sent_x"}, 404, "PUZZLE_UNKNOWN"),
        ("puzzle", {"id": "morpion_fr_g1_v999_a"}, 404, "PUZZLE_VERSION_UNKNOWN"),
        ("attemptPuzzle", {"id": MORPION, "moves": solved}, 409, "PUZZLE_OVER"),
        ("attemptPuzzle", {"id": MORPION, "moves": ["A1"] * 201}, 422, "PUZZLE_TOO_MANY_MOVES"),
        ("attemptPuzzle", {"id": MORPION, "moves": ["A" * 501]}, 422, "MOVE_TOO_LONG"),
    ]
    for operation, arguments, status, code in cases:
        refusal = refused(visitor.do, operation, **arguments)
        assert (refusal.status, refusal.code) == (status, code), arguments
    assert refused(visitor.do, "attemptPuzzle", id=MORPION, moves=["\ud800"]).status == 400
    assert refused(visitor.do, "attemptPuzzle", id=MORPION, moves=[], score=99).status == 400
    assert refused(visitor.do, "dailyPuzzles", language="de").status == 400


def test_a_move_against_the_rules_gets_the_games_own_sentence_and_its_number(api, server):
    first = solution(find(MORPION))[0]
    client = api(server.url, None, language="fr")
    refusal = refused(client.do, "attemptPuzzle", id=MORPION, moves=[first, first])
    assert (refusal.code, refusal.facts["moveNumber"]) == ("CELL_TAKEN", 2)
    assert first in refusal.detail
