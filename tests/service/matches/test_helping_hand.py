"""A head start or hints for one seat: both follow their player, and neither is rated."""

import pytest

from ardoise_core import record_of, write_record
from tests.support.clients import Rest, refused, seated
from tests.support.matches import start

HINTS_FOR_SECOND = {"hintsSeat": 1}


def helped_seats(match):
    """Who has the head start of Le Donjon, by its points, and who has the hints."""
    return [seat for seat, score in enumerate(match["scores"]) if score], match["hintsSeat"]


def donjon(host, seats, seat):
    return host.create("donjon", seats, terms={"hintsSeat": seat}, headStart="small", headStartSeat=seat)


def test_the_list_of_games_says_what_each_size_gives(api, server):
    games = {game["id"]: game["headStarts"] for game in api(server.url, None, language="fr").games()}
    assert games["bourse-aux-lettres"][0] == {"size": "small", "gives": "10 écus de plus"}
    assert games["architecte"] == []


def test_one_seat_alone_gets_hints(zoe, max_):
    match = seated(zoe, max_, "pair-impair", terms=HINTS_FOR_SECOND, size=4)
    assert (match["allowsHints"], match["hintsSeat"]) == (False, 1)
    assert refused(zoe.on, match, "hint").code == "HINTS_FOR_ANOTHER_SEAT"
    zoe.play(match, "A1")
    assert max_.on(match, "hint")["move"] in max_.get(match)["legalMoves"]


@pytest.mark.parametrize(
    ("seats", "terms", "options", "code"),
    [
        (["me", "open"], {"isRated": True}, {"headStart": "small"}, "HEAD_START_UNRATED"),
        (["me", "open"], {"isRated": True, "hintsSeat": 0}, {}, "CANNOT_BE_RATED"),
        (["me", "open"], {"allowsHints": True, "hintsSeat": 0}, {}, "HINTS_FOR_ONE_OR_ALL"),
        (["me", "open"], {"hintsSeat": 2}, {}, "BAD_HINTS_SEAT"),
        (["me", "open"], {"hintsSeat": -1}, {}, "BAD_HINTS_SEAT"),
        (["me", "bot:easy"], HINTS_FOR_SECOND, {}, "BAD_HINTS_SEAT"),
    ],
)
def test_terms_that_make_no_sense_are_refused(server, seats, terms, options, code):
    assert refused(Rest(server.url).create, "morpion", seats, terms=terms, **options).code == code


def test_an_invitation_shows_both_and_the_seat_that_joining_gives(zoe, max_):
    code = donjon(zoe, ["open", "me", "open"], 1)["code"]
    shown = max_.do("invitation", code=code)
    assert (shown["options"]["headStartSeat"], shown["hintsSeat"], shown["seatOffered"]) == (1, 1, 0)
    assert max_.join(code)["seat"] == 0
    assert max_.do("invitation", code=code)["seatOffered"] is None


def test_both_follow_their_player_into_a_rematch(zoe, max_):
    match = donjon(zoe, ["me", "open"], 1)
    max_.join(match["code"])
    zoe.resign(match)
    zoe.on(match, "rematch")
    again = max_.on(match, "rematch")
    assert (again["seat"], helped_seats(again)) == (0, ([0], 0))


@pytest.mark.parametrize(
    ("seat", "filling", "after"),
    [
        (3, {}, ([1], 1)),
        (2, {}, ([], None)),
        (3, {"fillWith": "bot:easy"}, ([3], 3)),
        (2, {"fillWith": "bot:easy"}, ([], None)),
    ],
)
def test_starting_without_the_absent_moves_both_or_drops_them(server, seat, filling, after):
    zoe, max_ = Rest(server.url), Rest(server.url, "Max")
    match = donjon(zoe, ["open", "open", "open", "me"], seat)
    max_.join(match["code"])
    assert helped_seats(zoe.on(match, "startMatch", **filling)) == after


def test_a_save_goes_on_online_with_both(zoe):
    file = write_record(record_of(start("donjon", headStart="small", headStartSeat=1)))
    match = zoe.do("continueMatch", file=file, seats=["me", "open"], **HINTS_FOR_SECOND)
    assert helped_seats(match) == ([1], 1)
