"""Rounds with someone missing, someone left over, or a network that fails."""

from pathlib import Path

import pytest
import redis
from playwright.sync_api import expect

from ardoise_service.store import keys
from tests.browser.support.groups import (
    expect_points,
    group_page,
    make_group,
    match_on,
    open_group,
    read_group,
    start_round,
    tap_game,
)
from tests.browser.support.network import Network

pytestmark = pytest.mark.exhaustive


def test_an_organiser_seats_others_without_playing_and_a_lost_answer_starts_one_round(new_phone, server):
    group, ada, *_ = make_group(server, "Ada", "Bob", "Cleo", "Dan", "Eli")
    phone = new_phone(may_lose_network=True, viewport={"width": 320, "height": 568})
    network, page = Network(phone), open_group(phone, ada, group).page
    page.get_by_role("radio", name="I only organise").tap()
    expect(page.get_by_role("row", name="Ada")).to_contain_text("not playing")
    phone.press("Choose a game")
    tap_game(phone, "Five in a Row")
    expect(page.get_by_role("checkbox", name="Ada")).not_to_be_checked()
    for name, plays in {"Bob": True, "Cleo": True, "Dan": True, "Eli": False}.items():
        page.get_by_role("checkbox", name=name).set_checked(plays)
    page.get_by_role("radio", name="They play a bot").check()
    expect(phone.dialog).to_contain_text("3 players, 2 matches")
    phone.assert_accessible()
    network.unanswered.add("StartRound")
    phone.press("Start!")

    expect(phone.button("Watch")).to_have_count(2)
    expect(phone.dialog).to_have_count(0)
    seats = [seat for match in read_group(ada, group)["matches"] for seat in match["players"]]
    assert sorted(seat["name"] or seat["bot"] for seat in seats) == ["Bob", "Cleo", "Dan", "easy"]
    assert phone.overflows() == []


def test_a_no_shows_seat_goes_to_a_bot_and_their_phone_goes_back_to_the_group(new_phone, server):
    group, ada, bob = make_group(server, "Ada", "Bob")
    host, absent = open_group(new_phone(), ada, group), open_group(new_phone(), bob, group)
    start_round(ada, group, "morpion", [ada, bob])
    assert match_on(host) == match_on(absent)
    host.follow("Back to the group")
    host.press("Someone missing?")
    host.press("Replace Bob")
    host.press("Go on without them")
    expect(group_page(absent)).to_contain_text("you can play in the next one")

    host.press("Back to my match")
    host.play_cell("A1")
    assert host.has_turn()


def test_the_hosts_table_says_who_it_waits_for_once_they_are_away(phone, server):
    group, ada, bob = make_group(server, "Ada", "Bob")
    # As after a minute without a sign of Bob.
    data_dir = Path(server.arguments[server.arguments.index("--data-dir") + 1])
    with redis.Redis(unix_socket_path=str(data_dir / "redis" / "redis.sock")) as store:
        assert store.zrem(keys.present_in(group["id"]), bob.id)
    terms = {"groupId": group["id"], "game": "morpion", "players": [bob.id, ada.id]}
    by_correspondence = ada.do("createGroupMatch", secondsPerMove=86_400, **terms)
    match = ada.do("createGroupMatch", **terms)
    phone.sign_in(ada, f"/match/{match['id']}")
    expect(phone.table).to_contain_text("Waiting for Bob, who is away.")
    phone.assert_fits()
    phone.press("Replace")
    phone.press("Go on without them")
    assert phone.has_turn()
    expect(phone.table).not_to_contain_text("Bob")

    phone.follow("Back to the group")
    phone.page.get_by_role("article", name="Bob").get_by_role("button", name="Back to my match").tap()
    assert match_on(phone)["id"] == by_correspondence["id"]
    expect(phone.page.get_by_role("link", name="Back to the group")).to_be_visible()
    expect(phone.table).not_to_contain_text("who is away")


def test_the_host_starts_again_without_someone_and_the_stopped_match_counts_for_nobody(phone, server):
    group, ada, bob, cleo = make_group(server, "Ada", "Bob", "Cleo")
    (stopped,) = start_round(ada, group, "donjon", [ada, bob, cleo])
    page = phone.sign_in(ada, f"/groups/{group['id']}")
    assert match_on(phone) == stopped
    page.go_back()
    phone.press("Play this")
    expect(phone.button("Start!")).to_be_disabled()
    page.get_by_role("radio", name="Stop, with no result").check()
    page.get_by_role("checkbox", name="Bob").check()
    page.get_by_role("checkbox", name="Cleo").uncheck()
    phone.press("Start!")
    expect(phone.scores).to_have_count(2)
    assert cleo.get(stopped)["reason"] == "CANCELLED"
    assert [member["played"] for member in read_group(ada, group)["members"]] == [0, 0, 0]


def test_a_phone_that_slept_finds_its_seat_and_goes_back_by_itself_after_the_result(new_phone, server):
    group, ada, bob = make_group(server, "Ada", "Bob")
    phone = new_phone(may_lose_network=True)
    network = Network(phone)
    phone.page.clock.install()
    open_group(phone, bob, group)
    network.cut()
    expect(phone.page.get_by_role("alert")).to_contain_text("Connection lost")
    (match,) = start_round(ada, group, "morpion", [ada, bob])
    network.restore()
    assert match_on(phone) == match

    ada.resign(match)
    expect(phone.ending.locator("progress")).to_be_attached()
    phone.page.clock.run_for(21_000)
    expect_points(phone, {"Bob": 3})


def test_an_old_match_of_the_group_does_not_take_its_reader_to_the_next_round(phone, server):
    group, ada, bob = make_group(server, "Ada", "Bob")
    (old,) = start_round(ada, group, "morpion", [ada, bob])
    ada.resign(old)
    (new,) = start_round(ada, group, "morpion", [ada, bob])
    phone.sign_in(bob, f"/match/{old['id']}")
    expect(phone.button("Back to the group")).to_be_visible()
    assert match_on(phone) == old
    expect(phone.ending.locator("progress")).to_have_count(0)
    phone.press("Back to the group")
    phone.page.wait_for_url(f"**/match/{new['id']}")


def test_a_round_by_correspondence_starts_with_taking_turns_and_may_allow_hints(phone, server):
    group, ada, bob = make_group(server, "Ada", "Bob")
    ada.do("pickGroupGame", groupId=group["id"], game="lettres-sup")
    page = open_group(phone, ada, group).page
    phone.press("Play this")
    page.get_by_text("Options", exact=True).tap()
    page.get_by_role("radio", name="Short").check()
    page.get_by_role("radio", name="Days").check()
    page.get_by_role("checkbox", name="Hints allowed").check()
    phone.press("Start!")
    match = bob.get(match_on(phone))
    assert (match["secondsPerMove"], match["allowsHints"]) == (3 * 86_400, True)
    assert (match["options"]["pace"], match["options"]["ladder"]) == ("turns", "short")


def test_a_watcher_reviews_a_match_with_its_names_and_is_fetched_from_there_after_a_reload(phone, server):
    group, ada, odd, cleo = make_group(server, "Ada", "Le Gros Tonton !", "Cleo")
    (match,) = start_round(ada, group, "morpion", [ada, odd])
    open_group(phone, cleo, group).press("Watch")
    ada.resign(match)
    phone.press("Review")
    phone.page.wait_for_url("**/replay/**")
    phone.page.reload()
    expect(phone.page.locator(".seats")).to_contain_text("Le Gros Tonton !")
    (following,) = start_round(ada, group, "morpion", [ada, cleo])
    phone.page.wait_for_url(f"**/match/{following['id']}")


def test_a_round_gives_one_member_a_helping_hand(new_phone, server):
    group, ada, _ = make_group(server, "Ada", "Bob")
    phone = open_group(new_phone(viewport={"width": 320, "height": 568}), ada, group)
    phone.press("Choose a game")
    tap_game(phone, "Five in a Row")
    phone.page.get_by_role("checkbox", name="Bob").check()
    phone.page.get_by_text("Helping hand").tap()
    phone.page.get_by_role("radio", name="Bob").check()
    phone.page.get_by_role("checkbox", name="Hints for this player only").check()
    phone.assert_accessible()
    phone.press("Start!")
    told = "Head start for Bob: 4 marks already on the grid. Hints only for Bob."
    expect(phone.page.locator(".table-notes")).to_contain_text(told)
