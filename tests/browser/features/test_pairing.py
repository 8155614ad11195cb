"""Quick pairing, from the home page to the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.positions import open_position, positions
from tests.support.clients import Rest

SMALL = {"width": 320, "height": 568}

COUNT_NOTES = """window.notesPlayed = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notesPlayed += 1; start.call(this, when); };"""


@pytest.mark.exhaustive
def test_one_player_waits_at_another_table_and_is_called_when_a_second_lists_the_same_match(new_phone):
    ada, zoe = new_phone(viewport=SMALL), new_phone(locale="fr-FR")
    page, bar = ada.page, ada.page.get_by_role("complementary", name="Find a player")
    page.add_init_script(COUNT_NOTES)
    page.goto("/")
    ada.follow("Find a player")
    page.get_by_text("Change").tap()
    for game in ("Five in a Row", "The Architect"):
        page.get_by_role("checkbox", name=game).check()
    ada.assert_accessible()
    ada.press(re.compile("1 minute a move"))
    page.get_by_label("Your name").fill("Ada")
    ada.press("Start looking")
    expect(page.locator("main.invite")).to_contain_text("The Architect or Five in a Row")
    ada.assert_accessible()

    # She changes her mind, and the games are remembered for her next tap.
    ada.press("Stop looking")
    expect(page).to_have_url(re.compile("/lobby$"))
    page.reload()
    ada.press(re.compile("1 minute a move"))
    expect(page.locator("main.invite")).to_contain_text("Architect")
    ada.visit("/inbox")
    expect(page.locator(".match-row")).to_contain_text("Looking for a player")

    open_position(ada, positions("morpion")[4])
    page.reload()
    expect(bar).to_contain_text("Looking for a player")
    expect(ada.table).to_be_visible()
    ada.assert_usable()
    own_table, cells = page.url, ada.cells()
    ada.press("Menu")

    zoe.page.goto("/lobby")
    expect(zoe.page.get_by_role("article").filter(has_text="Ada")).to_contain_text("Joue aussi à")
    expect(zoe.button(re.compile(r"\d en attente"))).to_be_in_viewport()
    zoe.page.goto("/new/architecte?listed")
    zoe.page.get_by_label("Ton prénom").fill("Zoé")
    zoe.page.get_by_role("radio", name="En direct").check()
    zoe.press("Trouver un joueur")
    expect(zoe.table).to_contain_text("On appelle l’autre joueur")

    call = page.get_by_role("dialog", name="Zoé is here!")
    expect(call).to_contain_text("Architect")
    assert page.evaluate("notesPlayed") > 0
    ada.assert_accessible()
    call.get_by_role("button", name="Play!").tap()
    expect(page).to_have_url(zoe.page.url)
    expect(ada.table).to_contain_text("Zoé")
    expect(zoe.table).not_to_contain_text("On appelle")
    expect(bar).to_have_count(0)

    page.go_back()
    expect(page).to_have_url(own_table)
    expect(ada.table).not_to_contain_text("Zoé")
    assert ada.cells() == cells


@pytest.mark.exhaustive
def test_of_two_who_both_waited_the_first_at_the_table_cannot_begin_a_race_alone(new_phone, server):
    ada, zoe = Rest(server.url, "Ada"), Rest(server.url, "Zoé")
    terms = {"game": "lettres-sup", "secondsPerMove": 321, "holdsClock": True}
    # The block keeps them apart until both wait, and both have the app open.
    ada.do("block", playerId=zoe.id)
    older, newer = ada.do("pair", **terms), zoe.do("pair", **terms)
    first, second = new_phone(), new_phone()
    first.sign_in(ada, f"/match/{older['id']}")
    second.sign_in(zoe, "/about", "Zoé")
    expect(first.button("Stop looking")).to_be_visible()
    expect(second.button("Stop")).to_be_visible()
    ada.do("unblock", playerId=zoe.id)

    expect(first.status).to_contain_text("Waiting for Zoé")
    expect(first.table).to_have_attribute("data-can-play", "false")
    assert zoe.get(newer)["pairedMatchId"] == older["id"]
    second.dialog.get_by_role("button", name="Play!").tap()
    expect(second.page).to_have_url(first.page.url)
    expect(first.table).to_have_attribute("data-can-play", "true")
