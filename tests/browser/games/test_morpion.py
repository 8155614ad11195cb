import json

import pytest
from playwright.sync_api import expect

from ardoise_core import read_record, verify

GOMOKU = {"Grid size": -3, "Lines to win": 1}


@pytest.mark.exhaustive
def test_two_phones_play_to_the_end_through_an_invite_link(phone, coreless_phone):
    ada, bob = phone, coreless_phone
    ada.start("morpion", "apart", steps=GOMOKU)
    bob.join(ada.invitation())
    for column in "ABCD":
        ada.play_cell(f"{column}1")
        bob.play_cell(f"{column}2")
    ada.play_cell("E1")

    expect(ada.ending).to_contain_text("You win!")
    expect(bob.ending).to_contain_text("Ada wins!")
    expect(bob.ending).to_contain_text("The target has been reached.")
    assert bob.cells()["C1"] == "cross, in a line"
    name, text = bob.download_record()
    commitment = name.removesuffix(".json").rpartition("-")[2]
    assert verify(read_record(text), commitment).outcome.winners == (0,)
    assert all("nonce" in entry for entry in json.loads(text)["log"][:2])


def test_a_match_against_a_bot_runs_to_its_end_and_the_bot_starts_the_rematch(phone):
    phone.shorten_pauses()
    phone.start("morpion", "bot", choose=["Medium"], steps=GOMOKU)
    phone.assert_fits()
    while phone.has_turn():
        free = [cell for cell, mark in phone.cells().items() if not mark]
        phone.play_cell(free[len(free) * 2 // 7])
    phone.assert_fits()
    assert verify(read_record(phone.download_record()[1])).outcome is not None

    phone.press("Rematch")
    expect(phone.status).to_contain_text("Pencil played")
    assert [mark for mark in phone.cells().values() if mark] == ["cross"]


@pytest.mark.exhaustive
def test_a_slip_does_not_play_a_taken_cell_is_pointed_at_and_a_line_plays_again(phone):
    phone.start("morpion", "together")
    phone.cell("F6").tap()
    phone.cell("A1").tap()
    phone.move(lambda: phone.press("Play A1"))
    assert phone.cells()["F6"] == ""

    phone.cell("A1").tap()
    expect(phone.status).to_contain_text("A1 is already taken.")
    expect(phone.cell("A1")).to_have_attribute("aria-invalid", "true")

    for cell in ["A2", "B1", "B2", "C1", "C2", "D1", "D2", "E1"]:
        phone.play_cell(cell)
    expect(phone.scores).to_have_text(["1", "0"])
    expect(phone.status).to_contain_text("Ada, your turn!")

    phone.cell("G7").focus()
    phone.page.keyboard.press("ArrowRight")
    phone.move(lambda: phone.page.keyboard.press("Enter"))
    assert phone.cells()["H7"] == "cross"
