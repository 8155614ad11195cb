import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import open_position
from tests.support.clients import Rest
from tests.support.matches import played, start

FIRST, SECOND = "The cat sleeps on Tom’s bed.", "we all like green apples"
LONGEST = ["strange monkeys quietly painted wooden bridges purple", "my internationalization is unbelievable"]

IS_UNCOVERED = """(field) => {
    const { left, top, right, bottom, height } = field.getBoundingClientRect();
    const isOnTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2) === field;
    return isOnTop && top >= 0 && bottom <= innerHeight && height >= 44;
}"""


def field(phone):
    return phone.page.get_by_role("textbox", name="Your message")


def signs(phone):
    return phone.page.locator("button.secret-sign")


def letters(phone):
    return "".join(letter or "." for letter in signs(phone).all_text_contents())


def code(phone, sentence):
    field(phone).fill(sentence)
    phone.move(lambda: phone.press("Code it"))


def ask(phone, letter):
    phone.press("Ask")
    phone.dialog.get_by_role("button", name=letter, exact=True).tap()
    phone.move(lambda: phone.press(f"Ask for {letter}"))


def pencil(phone, sentence):
    for letter in re.sub("[^A-Z]", "", sentence.upper()):
        phone.press(letter)


def propose(phone):
    phone.press("Propose")
    phone.move(lambda: phone.press("Yes, propose it"))


@pytest.mark.exhaustive
def test_two_phones_each_decode_a_message_and_the_pencil_survives_a_reload(phone, coreless_phone):
    ada, bob = phone, coreless_phone
    ada.start("message-secret", "apart", choose=["English"])
    bob.join(ada.invitation())
    field(ada).fill("the cat sleeps on the bedd")
    ada.press("Code it")
    expect(ada.status).to_contain_text("BEDD is not in the dictionary.")
    assert field(ada).evaluate("(page) => page.value.slice(page.selectionStart, page.selectionEnd)") == "bedd"
    code(ada, FIRST)

    expect(signs(bob)).to_have_count(21)
    assert "sleeps" not in bob.page.content().lower()
    ask(bob, "E")
    expect(ada.status).to_contain_text("4 times in the message")
    signs(bob).nth(6).tap()
    bob.press("S")
    bob.page.reload()
    expect(signs(bob)).to_have_count(21)
    assert letters(bob) == "..E...S.EE.S.....S.E."
    expect(signs(bob).nth(11)).to_have_accessible_name(re.compile(r"^[a-z ]+, S, pencilled$"))
    bob.assert_fits()

    signs(bob).first.tap()
    pencil(bob, FIRST.replace("cat", "rat"))
    propose(bob)
    expect(bob.status).to_contain_text("That isn’t it.")
    expect(ada.status).to_contain_text("It isn’t “THE RAT SLEEPS ON TOM'S BED”.")
    signs(bob).nth(3).tap()
    bob.press("C")
    propose(bob)
    expect(ada.status).to_contain_text("Bob found it with 3 ticks!")

    code(bob, SECOND)
    expect(signs(ada)).to_have_count(20)
    pencil(ada, SECOND)
    propose(ada)
    expect(ada.ending).to_contain_text("You win!")
    expect(bob.scores).to_have_text(["1", "3"])
    bob.assert_fits()


@pytest.mark.exhaustive
def test_sentences_are_suggested_the_bot_decodes_and_eight_questions_lose(phone):
    phone.shorten_pauses()
    phone.start("message-secret", "bot", choose=["Master", "English"])
    phone.press("An idea?")
    first = field(phone).input_value()
    phone.press("An idea?")
    expect(field(phone)).not_to_have_value(first)
    code(phone, "we are going to a museum")
    expect(phone.status).to_contain_text("Decode the message")
    for letter in "ABCDEFGH":
        ask(phone, letter)
    expect(phone.ending).to_contain_text("Every box ticked")


@pytest.mark.exhaustive
@pytest.mark.parametrize("sentence", LONGEST)
def test_on_one_phone_the_keyboard_never_hides_the_field_and_a_long_message_fits(phone, sentence):
    phone.start("message-secret", "together", choose=["English"])
    phone.lift_curtain("Ada")
    assert [save["options"] for save in phone.saves()] == [{"language": "en"}]
    field(phone).tap()
    # An iPhone lays its keyboard over the page, and Android shortens the page.
    box = field(phone).bounding_box()
    assert box["y"] + box["height"] <= 300
    for height in (340, 280):
        phone.page.set_viewport_size({"width": 360, "height": height})
        field(phone).fill(sentence)
        assert field(phone).evaluate(IS_UNCOVERED)
        expect(field(phone)).to_be_focused()
    phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.page.keyboard.press("Enter")

    phone.lift_curtain("Bob")
    expect(signs(phone).first).to_be_visible()
    assert sentence.split()[1] not in phone.page.content().lower()
    phone.assert_fits()
    phone.page.keyboard.type("xy")
    phone.page.keyboard.press("Backspace")
    assert set(letters(phone)) == {"X", "."}
    phone.press("Next symbol")
    expect(signs(phone).nth(2)).to_have_attribute("aria-current", "true")


def decoding(sentence, *moves):
    return played(start("message-secret", language="en"), f"message {sentence}", *moves)


@pytest.mark.parametrize("keys", ["the cat sleeps on tom's bed", "hcaslpsonomsbd", "hcaslponmbd"])
def test_a_sentence_is_typed_whole_or_without_the_letters_that_are_already_there(coreless_phone, keys):
    phone = coreless_phone
    open_position(phone, decoding(FIRST, "ask E", "ask T"), only_human=1)
    phone.button("Ask").focus()
    phone.page.keyboard.type(keys)
    assert letters(phone) == "THECATSLEEPSONTOMSBED"
    expect(phone.dialog).to_be_hidden()


def test_the_erase_key_takes_back_one_key_at_a_time(coreless_phone):
    phone = coreless_phone
    open_position(phone, decoding(FIRST, "ask E"), only_human=1)
    phone.page.keyboard.type("thecat")
    for left in ("THECAT", "THEC.T", "THE..T", "THE..T", "T.E..T", "..E..."):
        phone.press("Erase the letter")
        assert letters(phone)[:6] == left


def test_the_sentence_of_a_hint_is_typed_over_a_wrong_pencil(phone):
    open_position(phone, decoding(SECOND, *(f"ask {letter}" for letter in "EALPRKW")), only_human=1)
    phone.page.keyboard.type("xyz")
    phone.press("Hint")
    advised = re.search("“(.+)”", phone.page.locator(".table-hint").text_content())[1].replace(" ", "")
    for letter in advised:
        phone.press(letter)
    assert letters(phone) == advised


def offers(phone):
    return phone.page.locator("button.secret-offer")


@pytest.mark.exhaustive
def test_with_no_network_each_coder_picks_a_sentence_with_one_tap(core_phone):
    phone = core_phone
    phone.start("message-secret", "together", choose=["English", "Yes"])
    phone.page.context.set_offline(True)
    try:
        phone.lift_curtain("Ada")
        expect(offers(phone)).to_have_count(4)
        first = offers(phone).all_text_contents()
        phone.assert_usable()
        offers(phone).nth(1).tap()
        phone.lift_curtain("Bob")
        assert not any(sentence in phone.page.content() for sentence in first)
        pencil(phone, first[1])
        propose(phone)
        expect(offers(phone)).to_have_count(4)
        assert set(offers(phone).all_text_contents()).isdisjoint(first)
        phone.page.set_viewport_size({"width": 320, "height": 568})
        phone.assert_usable()
    finally:
        phone.page.context.set_offline(False)


@pytest.mark.exhaustive
def test_a_stranger_reads_neither_the_letters_asked_nor_a_wrong_proposal(new_phone, server):
    ada, bob, phone = Rest(server.url, "Ada"), Rest(server.url, "Bob"), new_phone()
    match = ada.create("message-secret", terms={"isListed": True}, language="en", ourSentences=True)
    bob.join(match["code"])
    page = phone.sign_in(ada, f"/match/{match['id']}")
    phone.move(lambda: offers(phone).first.tap())
    in_message = re.findall("[A-Z]", match["view"]["suggestions"][0].upper())
    count = len(in_message)
    for letter in sorted(set(in_message))[:3]:
        bob.play(match, f"ask {letter}")
    expect(page.locator(".secret-boxes .ticked [aria-hidden]")).to_have_text(["?"] * 3)
    expect(phone.status).to_contain_text("A letter was asked for")
    expect(page.locator(".secret-sign:is(.inked, .latest)")).to_have_count(0)
    bob.play(match, f"guess {('marker' * 8)[:count]}")
    expect(phone.status).to_contain_text("A sentence was proposed. That isn’t it.")
    assert "markermarker" not in page.content().lower()
    phone.assert_usable()
