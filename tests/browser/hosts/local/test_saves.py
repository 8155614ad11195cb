"""Saves on the screens, and in a real IndexedDB. Their logic is tested in pwa/tests/hosts/local."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.servers import eventually

FIXTURES = sorted(Path(__file__).with_name("saves").glob("*.json"))

BLOCK_STORAGE = """const refuse = () => { throw new DOMException("Blocked", "SecurityError"); };
IDBFactory.prototype.open = refuse;
Object.defineProperties(window, { localStorage: { get: refuse }, sessionStorage: { get: refuse } });"""

FILL_STORAGE = """window.put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); }; undefined"""

FAIL_READS = """window.getAll = IDBObjectStore.prototype.getAll;
IDBObjectStore.prototype.getAll = () => { throw new DOMException("Lost", "UnknownError"); }; undefined"""


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_a_save_of_each_version_opens_and_goes_on(core_phone, fixture):
    phone = core_phone
    phone.saves(adding=json.loads(fixture.read_text(encoding="utf-8")))
    phone.visit("/")
    phone.page.get_by_role("link", name="Ada · Bob").tap()
    phone.play_cell("E5")
    assert {cell: mark for cell, mark in phone.cells().items() if mark} == {
        "C3": "cross",
        "D4": "ring",
        "E5": "cross",
    }
    assert fixture.with_stem(f"version-{phone.saves()[0]['version']}").exists()


def test_a_save_from_a_later_version_is_left_alone(coreless_phone):
    phone = coreless_phone
    later = {"id": "later", "version": 999}
    phone.saves(adding=later)
    phone.visit("/local/later")
    expect(phone.page.get_by_role("status")).to_contain_text("later version of Ardoise")
    assert phone.saves() == [later]


@pytest.mark.exhaustive
def test_two_tabs_cannot_both_play_one_turn_and_a_board_shows_before_pyodide(new_phone):
    phone = new_phone(has_core=True)
    phone.start("morpion", "together")
    phone.play_cell("C3")
    held = []
    phone.page.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    with phone.page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        tab = phone.second_tab()
    expect(tab.cell("C3")).to_have_attribute("aria-label", "C3, cross")

    # The second tab's move waits for its Pyodide, while the first tab plays the same turn.
    tab.cell("A1").click()
    phone.play_cell("D4")
    expect(tab.cell("D4")).to_have_attribute("aria-label", "D4, ring")
    eventually(lambda: tab.page.evaluate("true") and held)[0].continue_()
    tab.play_cell("E5")
    expect(phone.cell("E5")).to_have_attribute("aria-label", "E5, cross")

    # A tab that hears nothing of the other still cannot write over it.
    phone.page.evaluate("BroadcastChannel.prototype.postMessage = () => {}; undefined")
    phone.play_cell("F6")
    tab.cell("A2").click()
    expect(tab.cell("F6")).to_have_attribute("aria-label", "F6, ring")
    (save,) = phone.saves()
    assert [entry["move"] for entry in json.loads(save["match"]["record"])["log"]] == ["C3", "D4", "E5", "F6"]


@pytest.mark.exhaustive
def test_blocked_storage_is_explained_and_play_goes_on(new_phone):
    phone = new_phone(has_core=True)
    phone.page.add_init_script(BLOCK_STORAGE)
    phone.start("morpion", "together")
    phone.play_cell("C3")
    expect(phone.page.get_by_role("alert")).to_contain_text("This browser blocks saving")


@pytest.mark.exhaustive
def test_full_storage_is_explained_until_there_is_room_and_a_match_can_be_wiped(core_phone):
    phone = core_phone
    phone.start("morpion", "together")
    phone.page.evaluate(FILL_STORAGE)
    phone.play_cell("C3")
    expect(phone.page.get_by_role("alert")).to_contain_text("Storage is full")
    phone.page.evaluate("IDBObjectStore.prototype.put = put; undefined")
    phone.play_cell("D4")
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    assert phone.saves()[0]["match"]["spectator"]["version"] == 2

    phone.page.get_by_role("link", name="Home").tap()
    phone.press("Wipe the match: Five in a Row")
    phone.press("Wipe")
    expect(phone.page.locator(".unfinished")).to_have_count(0)
    assert phone.saves() == []


def test_saves_that_cannot_be_read_do_not_look_empty_and_come_back(coreless_phone):
    phone = coreless_phone
    phone.saves(adding=json.loads(FIXTURES[0].read_text(encoding="utf-8")))
    phone.page.evaluate(FAIL_READS)
    phone.visit("/saves")
    expect(phone.page.get_by_role("status")).to_contain_text("will not let your saved matches be read")
    phone.page.evaluate("IDBObjectStore.prototype.getAll = getAll; undefined")
    phone.visit("/")
    expect(phone.page.get_by_role("link", name="Ada · Bob")).to_be_visible()
