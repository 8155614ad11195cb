"""From one code to the evening's score."""

import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.support.groups import (
    client_of,
    create_by_taps,
    expect_members,
    expect_points,
    group_page,
    match_on,
    scan_and_join,
    tap_game,
)

SMALLEST = {"width": 320, "height": 568}


def test_a_guest_joins_by_the_code_is_taken_to_the_match_and_comes_back_to_the_score(new_phone):
    host, guest = new_phone(viewport=SMALLEST), new_phone()
    scan_and_join(guest, create_by_taps(host, "Ada"), "Bob")
    expect_members(host, 2)
    host.press("Choose a game")
    tap_game(host, "Five in a Row")
    expect(group_page(guest)).to_contain_text("Five in a Row")
    host.press("Start!")

    assert match_on(host) == match_on(guest)
    guest.resign()
    expect(host.ending).to_contain_text("You win!")
    host.assert_fits()
    host.press("Back to the group")
    expect_points(host, {"Ada": 3, "Bob": 0})
    guest.page.go_back()
    expect_points(guest, {"Ada": 3, "Bob": 0})


def play_on_phone(phone, client, before, move):
    expect(phone.table).to_have_attribute("data-version", str(before["version"]))
    phone.type_move(move)
    client.when(before, lambda now: now["version"] > before["version"])


def play_out(phones, clients):
    """Each phone plays its first move, and its player's client the rest. Returns the last states."""
    choose, typed, finished = random.Random(1).choice, set(), {}
    matches = {name: match_on(phone) for name, phone in phones.items()}
    while len(finished) < len(phones):
        for name, match in matches.items():
            state = clients[name].get(match)
            if state["status"] == "finished":
                finished[name] = state
            elif state["legalMoves"] and name in typed:
                clients[name].play(match, choose(state["legalMoves"]))
            elif state["legalMoves"]:
                play_on_phone(phones[name], clients[name], state, choose(state["legalMoves"]))
                typed.add(name)
    return finished


def go_back_to_group(phone):
    """On a slow machine the phone may have gone by itself, and the tap then lands on a heading."""
    phone.button("Back to the group").or_(phone.page.get_by_role("heading", name="Next game")).tap()
    expect(group_page(phone)).to_be_visible()


def winners_of(states):
    return [name for name, state in states.items() if state["seat"] in state["winners"]]


def set_option(phone, label, button, times):
    phone.page.get_by_text("Options", exact=True).tap()
    for _ in range(times):
        phone.page.get_by_role("group", name=label).get_by_role("button", name=button).tap()


@pytest.mark.exhaustive
def test_four_phones_join_by_one_code_and_play_three_games_with_a_reload_and_a_latecomer(new_phone, server):
    phones = {name: new_phone() for name in ("Ada", "Bob", "Cleo", "Dan")}
    ada, bob, cleo, dan = phones.values()
    link = create_by_taps(ada, "Ada")
    scan_and_join(bob, link, "Bob")
    scan_and_join(cleo, link, "Cleo")
    expect_members(ada, 3)

    # The host picks a game of two, which leaves one of the three to watch.
    ada.press("Choose a game")
    tap_game(ada, "Five in a Row")
    expect(ada.dialog).to_contain_text("2 players, 1 match")
    set_option(ada, "Lines to win", "More", 1)
    ada.press("Start!")
    early = {name: phones[name] for name in ("Ada", "Bob", "Cleo")}
    (morpion,) = {match_on(phone)["id"] for phone in early.values()}
    clients = {name: client_of(phone, server) for name, phone in early.items()}
    (watcher,) = (phone for phone in early.values() if "key=" in phone.page.url)
    seated = [name for name, phone in early.items() if phone is not watcher]
    seated.sort(key=lambda name: clients[name].get({"id": morpion})["seat"])
    first, second = (phones[name] for name in seated)
    expect(watcher.table).to_contain_text(seated[0])
    first.play_cell("A1")
    second.play_cell("A3")

    second.page.reload()
    scan_and_join(dan, link, "Dan")
    clients["Dan"] = client_of(dan, server)
    expect(group_page(dan)).to_contain_text("you can play in the next one")
    dan.press("Watch")
    for column in "BCD":
        first.play_cell(f"{column}1")
        second.play_cell(f"{column}3")
    first.play_cell("E1")
    expect(first.ending).to_contain_text("You win!")
    for phone in (second, watcher, dan):
        expect(phone.ending).to_contain_text(f"{seated[0]} wins!")
    wins = Counter(seated[:1])
    for phone in phones.values():
        go_back_to_group(phone)
    expect_points(dan, {name: 3 * wins[name] for name in phones})

    # The vote picks the second game. The latecomer plays, so there are two pairs.
    bob.press("Vote")
    tap_game(bob, "Dungeon Tiles")
    for phone in (cleo, dan):
        phone.press("Vote")
        tap_game(phone, "Odds and Evens")
    expect(group_page(ada)).to_contain_text("In the lead, with 2 votes")
    ada.press("Play this")
    expect(ada.dialog).to_contain_text("4 players, 2 matches")
    set_option(ada, "Rounds", "Less", 3)
    ada.press("Start!")
    states = play_out(phones, clients)
    assert {state["game"] for state in states.values()} == {"pair-impair"}
    assert len({state["id"] for state in states.values()}) == 2
    wins.update(winners_of(states))

    # All four sit at one table for the third. The others are fetched from their results.
    go_back_to_group(ada)
    ada.press("Another game")
    tap_game(ada, "Dungeon Tiles")
    expect(ada.dialog).to_contain_text("4 players, 1 match")
    ada.press("Start!")
    for phone in phones.values():
        expect(phone.page.get_by_role("heading", level=1)).to_have_text("Dungeon Tiles")
    states = play_out(phones, clients)
    assert len({state["id"] for state in states.values()}) == 1
    wins.update(winners_of(states))

    for phone in phones.values():
        go_back_to_group(phone)
        for name in phones:
            won = phone.page.get_by_role("row", name=name).get_by_role("cell").first
            expect(won).to_have_text(f"{wins[name]} / {3 if name in seated else 2}")
