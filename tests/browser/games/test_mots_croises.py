import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import open_position
from tests.support.matches import played, start


def pencil(phone, letters):
    for cell, letter in letters.items():
        phone.cell(cell).tap()
        phone.press(letter)


def write(phone, word, **letters):
    pencil(phone, letters)
    phone.move(lambda: phone.press(f"Play {word}"))


def pass_turn(phone):
    assert phone.has_turn()
    phone.press("Pass")
    phone.move(phone.dialog.get_by_role("button", name="Pass").tap)


@pytest.mark.exhaustive
def test_the_example_of_the_rules_is_played_online_and_a_draft_outlives_the_other_move(phone, coreless_phone):
    ada, bob = phone, coreless_phone
    ada.start("mots-croises", "apart", choose=["French"])
    bob.join(ada.invitation())
    pencil(bob, {"D3": "P", "D5": "S"})
    write(ada, "AS", D4="A", E4="S")
    bob.move(lambda: bob.press("Play PAS"))
    expect(ada.status).to_contain_text("Bob: PAS, 3 points PAS runs down from D3.")
    write(ada, "POT", E3="O", F3="T")
    expect(bob.status).to_contain_text("Ada: POT + OS, 5 points")
    bob.assert_fits()

    pencil(bob, {"A8": "Q", "B8": "Z"})
    bob.press("Play QZ")
    expect(bob.status).to_contain_text("QZ is not in the dictionary.")
    assert bob.cells()["A8"] == "Q, draft"
    expect(bob.cell("B8")).to_have_attribute("aria-invalid", "true")
    bob.press("Cancel")
    pass_turn(bob)
    pass_turn(ada)
    expect(ada.ending).to_contain_text("You win!")
    expect(ada.scores).to_have_text(["7", "3"])


def test_a_word_is_typed_on_physical_keys_and_the_bot_answers(phone):
    phone.start("mots-croises", "bot")
    expect(phone.button("Tap a cell")).to_be_visible()
    phone.cell("D4").click()
    expect(phone.button("Pick a letter")).to_be_visible()
    phone.page.keyboard.type("ax")
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.type("t")
    phone.move(lambda: phone.page.keyboard.press("Enter"))
    expect(phone.status).to_contain_text("Doodle: ")
    letters = {cell: letter for cell, letter in phone.cells().items() if letter}
    assert (letters["D4"], letters["E4"], len(letters)) == ("A", "T", 4)


@pytest.mark.exhaustive
def test_a_rude_word_is_refused_at_no_cost_and_the_other_player_sees_nothing_of_it(phone, coreless_phone):
    ada, bob = phone, coreless_phone
    ada.start("mots-croises", "apart", choose=["French", "Refuse rude words: Yes"])
    bob.join(ada.invitation())
    write(ada, "PU", A4="P", B4="U")
    pencil(bob, {"D4": "T", "E4": "E"})
    bob.press("Play TE")
    expect(bob.status).to_contain_text("These letters can be read as a rude word")
    bob.assert_fits()
    assert {cell for cell, letter in ada.cells().items() if letter} == {"A4", "B4"}
    bob.press("Cancel")
    write(bob, "TE", D6="T", E6="E")
    expect(ada.scores).to_have_text(["2", "2"])


def test_four_share_a_small_phone_and_each_letter_bears_its_writers_shape(phone):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    match = played(start("mots-croises", seats=4), "D4=A E4=S", "D3=P D5=S", "pass")
    open_position(phone, match)
    expect(phone.status).to_contain_text("Cleo passed. 3 more passes end the match.")
    write(phone, "POT", E3="O", F3="T")
    marks = [phone.page.locator(f".crossword-author.seat-{seat}").count() for seat in range(4)]
    assert marks == [2, 2, 0, 2]
    phone.assert_usable()

    for question in ["Pass your turn?"] * 3 + ["Pass and end the match?"]:
        assert phone.has_turn()
        phone.press("Pass")
        expect(phone.dialog).to_contain_text(question)
        phone.move(phone.dialog.get_by_role("button", name="Pass").tap)
    expect(phone.ending).to_contain_text("Everyone passed.")
    expect(phone.scores).to_have_text(["2", "3", "0", "5"])
