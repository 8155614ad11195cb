"""Lettres sup' with three players or more, and the ladders in the new-match form."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.test_lettres_sup import field, hold_the_next_move, letter_on, right_words
from tests.browser.support.positions import open_position
from tests.core.games.lettres_sup.samples import with_t
from tests.support.clients import Rest

NARROWEST = {"width": 320, "height": 568}
EIGHT_SHEETS = (
    "CP 1 table; CE1 1 Thomas; CE2 1 taupe",
    "CP 1 trottinnette; CE1 1 Tom",
    "CP 1 tasse; CE1 1 Théo; CE2 1 tyranosaure; CM1 1 tomate",
    "",
    "CP 1 chaise",
    "CP 1 télévision; CE1 1 Tania; CE2 1 tigre; CM1 1 topinambour",
    "CP 1 tapis; CE1 1 Ti",
    "CP 1 tabouret",
)


def eight_sheets_marked():
    match = with_t(8, pace="turns", ladder="short")
    for seat, sheet in enumerate(EIGHT_SHEETS):
        match = match.play(seat, "start").play(seat, f"pass {sheet}")
    return match


def ballot(phone, word):
    return phone.page.locator(".school-jury > li", has_text=word)


def online_table(phone, server, seats, **options):
    """The phone has seat 1, and API clients have the others."""
    first, person, *others = (Rest(server.url, name) for name in ("Zoé", "Ada", "Max", "Léa")[:seats])
    match = first.create("lettres-sup", ("me", *["open"] * (seats - 1)), language="en", **options)
    for player in (person, *others):
        player.join(match["code"])
    phone.sign_in(person, f"/match/{match['id']}")
    first.play(match, "spin 1")
    return match, first, others


@pytest.mark.exhaustive
def test_eight_vote_on_one_narrow_phone_until_no_word_can_change(phone):
    phone.page.set_viewport_size(NARROWEST)
    open_position(phone, eight_sheets_marked())
    expect(phone.page.locator(".school-report")).to_have_count(8)
    assert not phone.overflows()
    phone.assert_accessible()
    for voters in range(1, 5):
        phone.move(ballot(phone, "trottinnette").get_by_role("button", name="Accept").tap)
        expect(ballot(phone, "trottinnette").locator(".school-votes svg")).to_have_count(voters)
        if voters < 4:
            phone.move(phone.button("Done marking").tap)
        if voters == 1:
            expect(ballot(phone, "trottinnette")).to_contain_text("Your word")
            phone.move(phone.button("Done marking").tap)
    expect(ballot(phone, "trottinnette")).to_contain_text("Accepted!")
    phone.press("Done marking")
    expect(phone.scores).to_have_text(["3", "2", "2", "0", "0", "4", "1", "1"])
    expect(phone.button("Spin the wheel")).to_be_in_viewport(ratio=1)


@pytest.mark.exhaustive
def test_three_take_turns_on_one_phone_and_none_sees_another_sheet(phone):
    open_position(phone, with_t(3, pace="turns", categories=["object", "animal"]))
    for name, thing, animal in (("Ada", "tapis", "tigre"), ("Bob", "tasse", ""), ("Cleo", "tuyau", "taupe")):
        phone.lift_curtain(name)
        assert "tapis" not in phone.page.content()
        phone.press("See the letter and write")
        field(phone, "CP 1").fill(thing)
        field(phone, "BAC 1").fill(animal)
        phone.press("Stop!")
    expect(phone.scores).to_have_text(["2", "1", "2"])
    expect(phone.ending).to_contain_text("Ada")
    expect(phone.ending).to_contain_text("Cleo")


@pytest.mark.exhaustive
def test_a_race_against_seven_bots_on_one_phone_has_hints_a_ranking_and_a_review(phone):
    phone.page.set_viewport_size(NARROWEST)
    open_position(phone, with_t(8, categories=["object"]), only_human=0)
    expect(phone.page.locator(".school-classmates svg")).to_have_count(7)
    phone.press("Hint")
    phone.press("Play this move")
    expect(field(phone, "BAC 1")).not_to_have_value("")
    word = field(phone, "BAC 1").input_value()
    phone.press("Stop!")
    expect(phone.ending).to_contain_text("1st")
    phone.press("Review")
    for _ in range(2):
        phone.press("Next move")
    expect(phone.page.get_by_role("heading", name="Everyone is writing")).to_be_visible()
    expect(phone.page.locator(".school-report").first).to_contain_text(word)
    assert not phone.overflows()


@pytest.mark.exhaustive
def test_what_was_typed_counts_when_the_others_drop_the_letter(new_phone, server):
    phone = new_phone()
    match, first, (third,) = online_table(phone, server, 3, ladder="short")
    word = right_words(letter_on(phone))["CP 1"]
    first.play(match, "pass")
    expect(phone.status).to_contain_text("1 of the 2 votes needed")
    field(phone, "CP 1").fill(word)
    third.play(match, "pass")
    expect(phone.scores).to_have_text(["0", "1", "0"])
    expect(phone.status).to_contain_text("More than half have passed.")


@pytest.mark.exhaustive
def test_a_vote_that_arrives_after_the_marking_shows_no_error(new_phone, server):
    phone = new_phone()
    match, first, others = online_table(phone, server, 4, ladder="short")
    first.play(match, f"stop CP 1 {letter_on(phone)}zouk")
    expect(ballot(phone, "zouk")).to_be_visible()
    held = hold_the_next_move(phone)
    with phone.page.expect_request("**/graphql"):
        ballot(phone, "zouk").get_by_role("button", name="Accept").tap()
    expect(ballot(phone, "zouk")).to_contain_text("You said yes")
    for other in others:
        other.play(match, "done")
    expect(ballot(phone, "zouk")).to_have_count(0)
    with phone.page.expect_response(lambda answer: answer.request == held[0].request):
        held[0].continue_()
    expect(phone.status).to_contain_text("Zoé called Stop.")
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_the_form_makes_a_ladder_of_the_categories_in_the_order_ticked(phone):
    page = phone.page
    page.set_viewport_size(NARROWEST)
    phone.visit("/new/lettres-sup")
    page.get_by_text("Options", exact=True).tap()
    page.get_by_role("radio", name="My own").check()
    expect(page.get_by_role("group", name="17 at most")).to_be_visible()
    for category in ("Object", "First name"):
        page.get_by_role("checkbox", name=category).uncheck()
    expect(page.get_by_role("checkbox", name="Animal")).to_be_disabled()
    for category in ("Colour", "Job"):
        page.get_by_role("checkbox", name=category).check()
    page.get_by_role("radio", name="The usual").check()
    page.get_by_role("radio", name="My own").check()
    assert not phone.overflows()
    phone.assert_accessible()
    phone.press("Play!")
    phone.press("Start from + number 1")
    expect(page.locator(".school-class label")).to_have_text(["CP, Animal", "CE1, Colour", "BAC, Job"])


@pytest.mark.exhaustive
def test_by_correspondence_the_form_starts_with_taking_turns(coreless_phone):
    page = coreless_phone.page
    coreless_phone.visit("/new/lettres-sup")
    page.get_by_role("radio", name="Online").check()
    page.get_by_text("Options", exact=True).tap()
    expect(page.get_by_role("radio", name="All at once")).to_be_checked()
    page.get_by_role("radio", name="Days").check()
    expect(page.get_by_role("radio", name="Taking turns")).to_be_checked()
