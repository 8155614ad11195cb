"""Hints and reviews."""

import re

import pytest
from playwright.sync_api import expect

from ardoise_core import games, record_of, write_record
from tests.browser.support.online_matches import begin_online_match, moves_of, open_online_match
from tests.browser.support.positions import NAMES, open_position, positions
from tests.support.clients import Rest
from tests.support.matches import played, start
from tests.support.servers import eventually

# Ada lines up A1 to E1, while Bob looks elsewhere.
CARELESS = ["A1", "H8", "B1", "A8", "C1", "H5", "D1", "C6", "E1"]

TOLD = {
    "architecte": (1, "a posé une porte au nord"),
    "bataille-navale": (3, "a tiré en A9"),
    "bourse-aux-lettres": (2, "a offert 2 écus"),
    "course-a-la-voile": (1, "a pris place en E12, cap au nord-ouest"),
    "donjon": (1, "a posé sa tuile en A4"),
    "lettres-sup": (1, "a lancé la roue"),
    "message-secret": (2, "a demandé le S"),
    "morpion": (1, "a joué en F5"),
    "mots-croises": (1, "a écrit L en D4 et E en E4"),
    "pair-impair": (1, "a écrit 1 en E3"),
    "tresor-du-dragon": (3, "a avancé (couloir de la porte ouest)"),
}


def marks(phone):
    return {cell: mark for cell, mark in phone.cells().items() if re.match("cross|ring", mark)}


def at_step(phone, step):
    expect(phone.table).to_have_attribute("data-step", str(step))


@pytest.mark.exhaustive
def test_a_local_match_has_a_hint_then_a_review_that_can_be_shared(core_phone, new_phone):
    phone = core_phone
    open_position(phone, played(start("morpion", target=1), *CARELESS[:-1]))
    phone.press("Hint")
    expect(phone.status).to_contain_text("Mark E1: you make five in a row")
    expect(phone.cell("E1")).to_have_attribute("aria-label", re.compile("suggested"))
    phone.assert_usable()
    phone.press("Play this move")
    expect(phone.ending).to_contain_text("Ada wins!")
    phone.assert_usable()

    # The analysis has a worker of its own, which is held back until the steps have been seen.
    held = []
    phone.page.context.route("**/core.worker-*.js", lambda route: held.append(route), times=1)
    phone.press("Review")
    at_step(phone, 0)
    phone.press("Next move")
    phone.page.keyboard.press("ArrowRight")
    at_step(phone, 2)
    assert marks(phone) == {"A1": "cross", "H8": "ring"}
    phone.page.get_by_role("slider").fill("9")
    expect(phone.status).to_contain_text("Ada wins!")
    phone.assert_usable()
    phone.press("Turning points")
    expect(phone.dialog).to_contain_text("is studying the match")
    eventually(lambda: phone.page.evaluate("true") and held)[0].continue_()
    phone.press(re.compile("Here Bob played C6. See the better move"))
    at_step(phone, 7)
    expect(phone.status).to_contain_text("Here Bob played C6. Better: Mark E1")
    phone.assert_usable()
    expect(phone.cell("E1")).to_have_attribute("aria-label", re.compile("suggested"))

    phone.press("Share the replay")
    stranger = new_phone()
    stranger.page.goto(phone.page.get_by_label("Link to share").input_value())
    stranger.press("End")
    at_step(stranger, 9)
    assert len(marks(stranger)) == 9


@pytest.mark.exhaustive
def test_an_online_hint_needs_the_match_to_allow_it_and_a_replay_needs_its_key(phone, new_phone, server):
    ada, bob, match = begin_online_match(server, target=1, terms={"allowsHints": True})
    for number, move in enumerate(CARELESS[:-1]):
        (ada, bob)[number % 2].play(match, move)
    strict = ada.create("morpion")
    bob.join(strict["code"])
    open_online_match(phone, ada, strict)
    expect(phone.button("Hint")).to_have_count(0)

    open_online_match(phone, ada, match)
    phone.press("Hint")
    phone.press("Play this move")
    phone.press("Review")
    assert moves_of(ada, match) == CARELESS
    phone.press("Turning points")
    expect(phone.dialog).to_contain_text("Here Bob played C6. Better: Mark E1")
    phone.assert_usable()

    stranger = new_phone()
    stranger.page.goto(phone.page.url)
    expect(stranger.page.get_by_role("status")).to_contain_text("This match is private")
    expect(stranger.table).to_have_count(0)
    stranger.page.goto(f"{phone.page.url}?key={match['watchKey']}")
    at_step(stranger, 0)


@pytest.mark.exhaustive
def test_every_game_can_be_stepped_through_from_both_sides_and_is_told_in_french(new_phone, server):
    phone = new_phone(locale="fr-FR")
    ada = Rest(server.url)
    # The analysis is tested above, and would keep the server's workers busy here.
    phone.page.route(
        "**/graphql",
        lambda route: None if "ReadReview" in route.request.post_data else route.continue_(),
    )
    phone.page.goto("/")
    for game in games.IDS:
        end = positions(game)[-1]
        replay = ada.do("importRecord", file=write_record(record_of(end, NAMES[: end.referee.terms.seats])))
        phone.visit(f"/replay/{replay['matchId']}?key={replay['watchKey']}")
        at_step(phone, 0)
        phone.page.get_by_role("slider").fill(str(TOLD[game][0]))
        expect(phone.page.locator(".table-prompt")).to_contain_text(TOLD[game][1])
        phone.press("Fin")
        at_step(phone, len(end.log))
        expect(phone.scores).to_have_text([str(score) for score in end.outcome.scores])
        phone.press(re.compile("Voir du côté"))
        expect(phone.table).to_have_attribute("data-side", "1")
        phone.press("Coup précédent")
        at_step(phone, len(end.log) - 1)
        phone.assert_fits()
