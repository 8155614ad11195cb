"""A phone that the first release's app has filled, and what a later app must make of it."""

import json
import re

from playwright.sync_api import expect

from tests.support.servers import eventually
from tests.upgrade.old_data import GAMES

QUEUED_MOVE = "E5"
BROKEN_TEXT = re.compile(r"undefined|NaN|\[object|Something could not load")


def log_of(save):
    return json.loads(save["match"]["record"])["log"]


def save_of(phone):
    """That of the match on screen."""
    (save,) = (each for each in phone.saves() if phone.page.url.endswith(each["id"]))
    return save


def play_hint(phone):
    def gesture():
        phone.press("Hint")
        phone.press("Play this move")

    phone.move(gesture)


def play_two_hints(phone):
    """Or one, if the match ends there."""
    play_hint(phone)
    if phone.has_turn():
        play_hint(phone)


def fill_saves(phone):
    """A match of each game against a bot, left on the player's turn, and a finished one."""
    for game in GAMES:
        phone.start(game, "bot")
        phone.shorten_pauses()
        play_hint(phone)
        assert phone.has_turn()
    phone.start("morpion", "together")
    phone.play_cell("C3")
    phone.resign()
    expect(phone.ending).to_be_visible()


def queue_move(phone, match):
    """With the server stopped, in a match that the phone has shown."""
    phone.page.goto(f"/match/{match['id']}")
    phone.cell(QUEUED_MOVE).tap()
    phone.press(f"Play {QUEUED_MOVE}")
    expect(phone.page.get_by_text("will be sent when the network is back")).to_be_visible()


def storage_of(phone):
    return {"localStorage": phone.page.evaluate("({ ...localStorage })"), "saves": phone.saves()}


def assert_queued_move_is_played_once(phone, player, match):
    eventually(lambda: phone.page.evaluate("localStorage['ardoise/outbox']") in ("[]", None))
    assert [each["move"] for each in player.history(match) if each["move"]] == [QUEUED_MOVE]


def assert_saves_go_on(phone, saves):
    """Each opens with its log whole, and takes another move."""
    for before in saves:
        if before["match"]["spectator"]["reason"]:
            phone.visit(f"/review/{before['id']}")
            phone.press("Next move")
            expect(phone.status).to_contain_text("played C3")
            continue
        phone.visit(f"/local/{before['id']}")
        phone.shorten_pauses()
        play_hint(phone)
        log = log_of(before)
        after = eventually(lambda log=log: (now := log_of(save_of(phone))) != log and now)
        assert after[: len(log)] == log, before["game"]
