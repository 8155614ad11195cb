"""Lettres sup' in both APIs, with three players or more and with other ladders."""

import pytest

from tests.support.clients import Graphql, Rest


def table(api, others, seats, seconds=None, **options):
    match = api.create("lettres-sup", seats, seconds, **options)
    for other in others:
        other.join(match["code"])
    return match


def test_the_catalogue_says_what_the_list_of_categories_may_hold(server):
    (game,) = (game for game in Rest(server.url).games() if game["id"] == "lettres-sup")
    option = next(option for option in game["options"] if option["name"] == "categories")
    assert (option["default"], option["choices"], option["isNullable"]) == (None, None, True)
    assert (option["items"]["shortest"], option["items"]["longest"]) == (1, 17)
    assert "fruit-or-vegetable" in option["items"]["choices"]


def test_a_ladder_may_be_given_as_typed_options(server):
    created = Graphql(server.url).call(
        """mutation {
          createMatch(game: "lettres-sup", seats: [ME, OPEN, OPEN],
                      typedOptions: { lettresSup: { ladder: SHORT, categories: ["city", "first-name"] } }) {
            ... on Match { options typedOptions { ... on LettresSupOptions { ladder categories } } }
          }
        }"""
    )
    assert created["options"]["categories"] == ["city", "first-name"]
    assert created["typedOptions"] == {"ladder": "SHORT", "categories": ["city", "first-name"]}


@pytest.mark.exhaustive
def test_one_vote_is_enough_when_the_other_seats_are_bots(zoe, max_):
    seats = ("me", "open", *["bot:easy"] * 6)
    match = table(zoe, [max_], seats, categories=["object"])
    letter = zoe.play(match, "spin 1")["view"]["wheel"]["letter"]
    zoe.play(match, f"stop BAC 1 {letter}zouk")
    zoe.when(match, lambda now: now["view"]["phase"] == "marking" and now["toAct"] == [1])
    assert max_.get(match)["view"]["ballots"][0]["needed"] == 1
    max_.play(match, "accept 0 BAC 1")
    ended = max_.play(match, "done")
    assert (ended["winners"], ended["ranks"]) == ([0], [1, *[2] * 7])


def test_by_correspondence_each_opens_their_sheet_in_their_own_time_and_sees_no_other(server):
    first, second, third = (Rest(server.url, name) for name in ("Zoé", "Max", "Léa"))
    match = table(first, [second, third], ("me", "open", "open"), 86_400, pace="turns", ladder="short")
    assert first.play(match, "spin 1")["toAct"] == [0, 1, 2]
    for player, word in ((third, "zeppelin"), (first, "zouave")):
        player.play(match, "start")
        player.play(match, f"stop CP 1 {word}")
    assert second.get(match)["view"]["wheel"]["letter"] is None
    second.history(match)
    second.play(match, "start")
    assert not any(word in "".join(second.received) for word in ("zeppelin", "zouave"))
    second.play(match, "pass")
    shown = second.when(match, lambda now: now["view"]["marking"])["view"]["marking"]
    texts = [[answer["text"] for answer in sheet["answers"]] for sheet in shown["sheets"]]
    assert texts == [["zouave"], [], ["zeppelin"]]
