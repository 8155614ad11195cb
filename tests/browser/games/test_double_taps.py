"""A second tap, or a second Enter, must not land on what replaced the control of the first."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from ardoise_core import games, read_record
from ardoise_core.engine.replay import replay
from tests.browser.support.keyboard import KeyboardPlayer
from tests.browser.support.online_matches import begin_online_match, open_online_match
from tests.browser.support.positions import open_position, position_before, positions, sample_moves, verb_of
from tests.support.markers import sampled
from tests.support.matches import played, start

# The guard listens on the window, so the document hears only the presses that it lets through.
WATCH = """() => {
    window.heldGuardTimers = [];
    const isWatching = "pressesLetThrough" in window;
    window.pressesLetThrough = [];
    if (isWatching) return;
    const note = ({ target, key = "Enter" }) => {
        const control = target.closest("button, a, label, [role=gridcell], [role=button], .wheel-hub");
        if (key === "Enter" && (control || target.matches("dialog")))
            pressesLetThrough.push(control?.ariaLabel ?? control?.textContent ?? "the backdrop");
    };
    for (const type of ["click", "keydown"]) document.addEventListener(type, note, true);
}"""
END_GUARD = "() => heldGuardTimers.splice(0).forEach((callback) => callback())"
IS_IDLE = """() => !busyWorkers.size && !document.querySelector(".wheel:not([data-motion=still])")"""
DRAWN = "() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"
# The same control, with the same text and in the same turn, is there to be pressed again: a stepper, say.
CONTROL_STATE = """(control) => [
    control.isConnected,
    document.querySelectorAll("dialog[open]").length,
    control.textContent,
    document.querySelector("main").dataset.version,
]"""
# By finger, a small place takes one tap to aim and one to play.
ONLY_AIMS = """(place) => place.matches(":is(.wheel-letters, .castle-slate) [aria-pressed=true]")"""
BOURSE = "bourse-aux-lettres"


class DoublePresser(KeyboardPlayer):
    """The gestures of `KeyboardPlayer`. Each press is made again as soon as the screen has answered it."""

    def __init__(self, phone, is_by_keyboard):
        super().__init__(phone)
        self.is_by_keyboard = is_by_keyboard
        self.second_presses = 0
        self.page.evaluate(WATCH)

    def wait_for_the_screen(self):
        # A move may call for another, which the board plays by itself once it is drawn.
        for _ in range(2):
            self.page.evaluate(DRAWN)
            self.page.wait_for_function(IS_IDLE)

    def end_guard(self):
        self.wait_for_the_screen()
        self.page.evaluate(END_GUARD)

    def use(self, control):
        expect(control).to_be_enabled()
        self.end_guard()
        handle = control.element_handle()
        handle.scroll_into_view_if_needed()
        state, box = handle.evaluate(CONTROL_STATE), handle.bounding_box()
        self.press_once(handle, box)
        if not self.is_by_keyboard and handle.evaluate(ONLY_AIMS):
            self.end_guard()
            self.press_once(handle, box)
        self.wait_for_the_screen()
        if handle.evaluate(CONTROL_STATE) != state:
            self.page.evaluate("pressesLetThrough.length = 0")
            self.press_once(None, box)
            self.second_presses += 1
            assert self.page.evaluate("pressesLetThrough") == [], f"after {control}"
        self.end_guard()

    def press_once(self, handle, box):
        if not self.is_by_keyboard:
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            return
        if handle:
            handle.focus()
        self.keyboard.press("Enter")

    def pick(self, cell):
        self.use(self.phone.cell(cell))

    def morpion(self, move, view):
        version = self.phone.table.get_attribute("data-version")
        self.pick(move)
        if self.phone.table.get_attribute("data-version") == version:
            self.pick(move)

    pair_impair = morpion

    def bataille_navale(self, move, view):
        if move.startswith("fleet"):
            super().bataille_navale(move, view)
        else:
            self.pick(move)
            if not self.is_by_keyboard:
                self.press(re.compile(f"^Fire.* {move}"))

    def lift_curtain(self):
        self.end_guard()
        if self.phone.curtain.is_visible():
            self.press("It’s me, show me")


def transitions(game):
    """From the playthrough, one move for each way in which a move leads to the next."""
    *unfinished, end = positions(game)
    following = itertools.chain(end.log[1:], [None])
    steps = {}
    for match, ruling, after in zip(unfinished, replay(end.referee, end.log), following, strict=True):
        entry = ruling.entry
        if entry.move and match.sight(entry.seat).legal_moves != ("done",) and verb_of(entry.move) != "write":
            next_move = after and (verb_of(after.move or ""), after.seat == entry.seat)
            kind = verb_of(entry.move), next_move, tuple(type(event) for event in ruling.events)
            steps.setdefault(kind, (match, entry))
    return list(steps.values())


def moves_after(phone, save_id, match):
    record = next(save for save in phone.saves() if save["id"] == save_id)["match"]["record"]
    return [entry.move for entry in read_record(record).log[len(match.log) :]]


@pytest.mark.parametrize("game", sampled(games.IDS, quick=["morpion", "mots-croises"]))
def test_every_tap_of_a_playthrough_is_doubled_and_plays_once(phone, game):
    play_with_doubled_presses(phone, game, is_by_keyboard=False)


# One guard on the window serves every board. These have a grid, letter keys, a wheel and rows of buttons.
@pytest.mark.parametrize("game", sampled(["morpion", "mots-croises", BOURSE], quick=["morpion"]))
def test_every_enter_of_a_playthrough_is_doubled_and_plays_once(phone, game):
    play_with_doubled_presses(phone, game, is_by_keyboard=True)


def play_with_doubled_presses(phone, game, is_by_keyboard):
    phone.shorten_pauses()
    doubled = DoublePresser(phone, is_by_keyboard)
    for match, entry in sample_moves(game) if is_by_keyboard else transitions(game):
        save_id = open_position(phone, match)
        doubled.lift_curtain()
        doubled.play(match, entry)
        doubled.end_guard()
        if phone.button("Carry on").is_visible():
            doubled.press("Carry on")
        verbs = [verb_of(move) for move in moves_after(phone, save_id, match) if verb_of(move) != "write"]
        # The Bourse plays a lone `done` by itself.
        assert verbs == [verb_of(entry.move)] or (game, verbs) == (BOURSE, [verb_of(entry.move), "done"])
        expect(phone.page).to_have_url(f"/local/{save_id}")
    expect(phone.ending).to_be_visible()
    assert doubled.second_presses > 0


def test_a_held_enter_bids_once(phone):
    match = position_before(BOURSE, "bid")
    save_id = open_position(phone, match)
    phone.page.locator(".bourse-actions .primary").focus()
    phone.move(lambda: phone.page.keyboard.down("Enter"))
    expect(phone.page.locator(".bourse-actions .primary")).to_be_focused()
    for _ in range(3):
        phone.page.keyboard.down("Enter")
    phone.page.keyboard.up("Enter")
    phone.move(lambda: phone.press("Pass"))
    assert [verb_of(move) for move in moves_after(phone, save_id, match)][:2] == ["bid", "pass"]


@pytest.mark.exhaustive
def test_a_button_that_the_other_side_brings_under_the_thumb_is_not_pressed(phone):
    save_id = open_position(phone, played(start("morpion"), "C3"))
    phone.page.evaluate(WATCH)
    tab = phone.second_tab()
    tab.resign()
    box = phone.button("Rematch").bounding_box()
    tab.page.close()
    phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    assert phone.page.evaluate("pressesLetThrough") == []
    expect(phone.page).to_have_url(f"/local/{save_id}")


def test_an_offer_that_arrives_under_the_thumb_is_not_accepted_and_the_board_that_it_moves_is_not_played(
    phone, server
):
    ada, bob, match = begin_online_match(server)
    open_online_match(phone, ada, match)
    assert phone.has_turn()
    phone.page.evaluate(WATCH)
    bob.on(match, "makeOffer", kind="draw")
    yes = phone.button("Yes").bounding_box()
    phone.page.touchscreen.tap(*phone.middle_of("E5"))
    phone.page.touchscreen.tap(yes["x"] + 20, yes["y"] + 20)
    assert phone.page.evaluate("pressesLetThrough") == []

    phone.page.evaluate(END_GUARD)
    phone.press("Yes")
    expect(phone.ending).to_be_visible()


def test_the_guard_outlasts_a_slow_double_tap_and_never_slows_a_repeated_one(new_phone):
    phone = new_phone()
    page = phone.page
    page.clock.install(time=0)
    page.goto("/new/donjon")
    players = page.get_by_role("group", name="Players")
    more = players.get_by_role("button", name="More").bounding_box()
    page.clock.pause_at(10**4)
    for _ in range(2):
        page.touchscreen.tap(more["x"] + 20, more["y"] + 20)
    expect(players.locator("output")).to_have_text("4")

    page.clock.resume()
    open_position(phone, start("morpion"))
    menu = phone.button("Menu").bounding_box()
    page.clock.pause_at(2 * 10**4)
    # The second tap comes down on the backdrop, which would close the menu.
    for wait, is_open in (400, True), (100, True), (0, False):
        page.touchscreen.tap(menu["x"] + 20, menu["y"] + 5)
        expect(phone.dialog).to_be_visible(visible=is_open)
        page.clock.run_for(wait)
