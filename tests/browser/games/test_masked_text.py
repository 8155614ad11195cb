"""What a phone shows of a stranger's text, which another client may have typed."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.online_matches import begin_online_match, open_online_match

LISTED = {"isListed": True}
pytestmark = pytest.mark.exhaustive


def test_a_strangers_refused_words_are_blots_with_their_reasons_and_cannot_be_accepted(server, new_phone):
    ada, bob, match = begin_online_match(server, "lettres-sup", terms=LISTED, language="en", pace="turns")
    phone = open_online_match(new_phone(), bob, match)
    ada.play(match, "spin 1")
    letter = ada.play(match, "start")["view"]["wheel"]["letter"]
    ada.play(match, f"stop CP 1 {letter} snap kev; CE1 1 0600000000")
    bob.play(match, "start")
    bob.play(match, f"stop CP 1 {letter}zzz")

    def assert_blots_with_reasons():
        marks = phone.page.locator(".school-marks")
        expect(marks.get_by_role("img", name="hidden word")).to_have_count(2)
        expect(marks.locator(".tappable-word")).to_have_text([f"{letter}zzz"])
        for text in ("not in the dictionary", "wrong letter", f"{letter}zzz"):
            expect(marks).to_contain_text(text)
        expect(phone.page.locator("body")).not_to_contain_text("kev")
        expect(phone.page.get_by_text("A stranger sees only the polite words")).to_be_visible()

    assert_blots_with_reasons()
    expect(phone.page.get_by_role("button", name="Accept")).to_have_count(0)
    phone.assert_usable()
    phone.press("Done marking")
    ada.when(match, lambda now: now["toAct"] == [0])
    ada.resign(match)

    phone.visit(f"/replay/{match['id']}")
    expect(phone.page.locator(".review")).to_be_visible()
    phone.page.keyboard.press("End")
    assert_blots_with_reasons()


def test_between_strangers_a_knight_takes_a_name_from_the_list(server, new_phone):
    ada, bob, match = begin_online_match(server, "tresor-du-dragon", terms=LISTED)
    ada.play(match, "knight snap kev 0600000000")
    phone = open_online_match(new_phone(), bob, match)
    card = phone.page.locator(".naming")
    expect(card.get_by_role("button")).to_have_text(["Perceval", "Jeanne", "Lancelot", "Morgane"])
    expect(card.locator("input")).to_have_count(0)
    expect(phone.page.locator("main")).to_contain_text("Iseut")
    expect(phone.page.locator("body")).not_to_contain_text("kev")
    phone.press("Jeanne")
    ada.when(match, lambda now: now["view"]["knights"][1]["name"] == "Jeanne")
