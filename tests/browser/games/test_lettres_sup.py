import json

import pytest
from playwright.sync_api import expect

from ardoise_core import Language, words
from ardoise_core.games.lettres_sup.ladder import PLACES
from tests.browser.support.network import send_moves_over_http
from tests.browser.support.positions import open_position
from tests.support.matches import played, start

KEYBOARD_HEIGHTS = (300, 370)


def field(phone, place):
    return phone.page.locator(f"input[data-place='{place}']")


def letter_on(phone):
    return phone.page.locator(".is-writing .school-letter").inner_text()


def right_words(letter, places=PLACES):
    """A different right word for each place, or a made-up one where the bots know none."""
    chosen = {}
    for number, place in enumerate(places):
        known = words.answers(Language.EN, place.category, letter, words.Tier.WIDE)
        unused = (word for word in known if word not in chosen.values())
        chosen[str(place)] = next(unused, letter + "zq" * (number + 1))
    return chosen


def marks(phone):
    return phone.page.locator(".school-marks")


def racing(ada, bob):
    ada.start("lettres-sup", "apart")
    bob.join(ada.invitation())
    ada.press("Start from + number 1")
    return ada, bob, letter_on(bob)


def move_of(request):
    return json.loads(request.post_data)["variables"].get("move", "") if request.post_data else ""


def hold_the_next_move(phone):
    """Gives a list that will have its route. Requests that are no move go through."""
    held = []
    send_moves_over_http(phone)
    phone.page.route(
        "**/graphql",
        lambda route: held.append(route) if move_of(route.request) and not held else route.fallback(),
    )
    return held


@pytest.mark.exhaustive
def test_two_players_take_turns_on_one_device_up_to_the_bac(phone):
    phone.start("lettres-sup", "together", steps={"Seconds, when taking turns": 10})
    phone.assert_fits()
    phone.press("Start from + number 1")
    phone.lift_curtain("Ada")
    expect(phone.page.locator(".wheel-hub")).to_have_text("?")
    phone.press("See the letter and write")
    letter = letter_on(phone)
    sheet = right_words(letter) | {"CE1 1": f"{letter}zorglub"}
    for place, word in sheet.items():
        field(phone, place).fill(word)
    phone.assert_fits()
    phone.press("Stop!")

    expect(phone.curtain).to_contain_text("Bob")
    assert "zorglub" not in phone.page.content()
    phone.lift_curtain("Bob")
    expect(phone.page.locator(".wheel-hub")).to_have_text("?")
    phone.press("See the letter and write")
    field(phone, "CP 1").fill("zip")
    phone.press("Pass")

    expect(marks(phone)).to_contain_text("wrong letter")
    expect(marks(phone)).to_contain_text("not in the dictionary")
    expect(marks(phone)).to_contain_text("right, but wiped")
    accepts = marks(phone).get_by_role("button", name="Accept")
    while accepts.count():
        phone.move(accepts.first.tap)
    expect(marks(phone)).to_contain_text("passes the BAC!")
    phone.press("Done marking")
    expect(phone.ending).to_contain_text("Ada wins!")
    expect(phone.scores).to_have_text(["12", "0"])
    phone.assert_fits()


@pytest.mark.exhaustive
def test_typing_goes_on_undisturbed_by_a_pass_a_late_answer_and_a_reload(phone, coreless_phone):
    ada, bob, letter = racing(phone, coreless_phone)
    word, held = right_words(letter)["CP 1"], hold_the_next_move(bob)
    field(bob, "CP 1").tap()
    with bob.page.expect_request(move_of) as first:
        bob.page.keyboard.type(word[0])
    assert move_of(first.value) == f"write CP 1 {word[0]}"
    ada.press("Pass")
    expect(bob.status).to_contain_text("Ada offers a new letter.")
    bob.page.keyboard.type(word[2:])
    for _ in word[2:]:
        bob.page.keyboard.press("ArrowLeft")
    with bob.page.expect_response(
        lambda answer: move_of(answer.request) == f"write CP 1 {word[0] + word[2:]}"
    ):
        held[0].continue_()
    bob.page.keyboard.type(word[1])
    expect(field(bob, "CP 1")).to_have_value(word)
    assert word not in ada.page.locator(".school-sheet").inner_text().split()

    bob.page.reload()
    expect(field(bob, "CP 1")).to_have_value(word)
    bob.press("Pass")
    expect(ada.scores).to_have_text(["0", "1"])
    expect(bob.button("Spin the wheel")).to_be_visible()


@pytest.mark.exhaustive
def test_what_was_typed_before_stop_counts_while_a_write_is_stuck_on_a_slow_link(phone, coreless_phone):
    ada, bob, letter = racing(phone, coreless_phone)
    sheet, held = right_words(letter, PLACES[:3]), hold_the_next_move(bob)
    with bob.page.expect_request(move_of):
        field(bob, "CP 1").fill(letter)
    for place, word in sheet.items():
        field(bob, place).fill(word)
    ada.press("Stop!")
    expect(ada.scores).to_have_text(["0", "3"])

    with bob.page.expect_response(lambda answer: move_of(answer.request).startswith("write")):
        held[0].continue_()
    for word in sheet.values():
        expect(marks(bob)).to_contain_text(word)
    expect(bob.status).to_contain_text("Ada called Stop.")


@pytest.mark.exhaustive
def test_a_closed_tab_does_not_hold_up_the_marks(phone, new_phone):
    ada, bob, letter = racing(phone, new_phone())
    word = right_words(letter)["CP 1"]
    send_moves_over_http(bob)
    with bob.page.expect_response(lambda answer: move_of(answer.request)):
        field(bob, "CP 1").fill(word)
    bob.page.close()
    field(ada, "CP 1").fill(word)
    ada.press("Stop!")
    expect(ada.scores).to_have_text(["1", "1"])

    ada.press("Spin the wheel")
    expect(ada.page.locator(".wheel-letters, .is-writing")).to_be_visible()
    if ada.page.locator(".wheel-letters").is_visible():
        ada.press("M")
        ada.press("Take this letter")
    ada.press("Stop!")
    expect(ada.dialog).to_contain_text("You will go down a class.")
    ada.dialog.get_by_role("button", name="Stop!").tap()
    expect(marks(ada)).to_contain_text("goes down to CP")


@pytest.mark.exhaustive
def test_the_wheel_spins_and_the_keyboard_never_hides_the_field_in_a_race_with_a_bot(new_phone):
    phone = new_phone(has_core=True, reduced_motion="no-preference")
    phone.start("lettres-sup", "bot")
    phone.page.evaluate("addEventListener('animationstart', (event) => (window[event.animationName] = true))")
    phone.press("Start from + number 2")
    letter = letter_on(phone)
    assert phone.page.evaluate("window['wheel-turn']")
    field(phone, "CP 1").fill(right_words(letter)["CP 1"])

    field(phone, "4e 1").tap()
    for place, height in zip(("4e 1", "3e 1"), KEYBOARD_HEIGHTS, strict=True):
        phone.page.set_viewport_size({"width": 360, "height": 640 - height})
        expect(field(phone, place)).to_be_focused()
        expect(field(phone, place)).to_be_in_viewport(ratio=1)
        expect(phone.button("Stop!")).to_be_in_viewport(ratio=1)
        phone.page.keyboard.press("Enter")
    expect(field(phone, "3e 2")).to_be_in_viewport(ratio=1)
    phone.press("Stop!")
    expect(phone.scores.first).to_have_text("1")


@pytest.mark.exhaustive
def test_a_keyboard_that_slides_over_the_page_does_not_hide_the_field_either(new_phone, coreless_phone):
    ada, _, _ = racing(new_phone(), coreless_phone)
    field(ada, "4e 1").tap()
    ada.page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 340 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    ada.page.wait_for_function("""() => [document.activeElement, document.querySelector(".school-controls")]
        .every((part) => part.getBoundingClientRect().bottom <= 340)""")
    expect(field(ada, "4e 1")).to_be_in_viewport(ratio=1)


def test_a_long_word_is_marked_on_one_line_on_the_narrowest_phone(coreless_phone):
    phone = coreless_phone
    phone.page.set_viewport_size({"width": 320, "height": 568})
    match = played(
        start("lettres-sup", pace="turns"), "spin 1", "start", "pass CP 1 ordinateur", "start", "pass"
    )
    open_position(phone, match)
    word = marks(phone).get_by_text("ordinateur")
    assert word.bounding_box()["height"] < 30
    expect(phone.status).to_contain_text("Bob stays in CP.")
