import csv
from dataclasses import replace

import pytest

from ardoise_service.matches import offers
from ardoise_service.model.offers import OfferKind
from ardoise_service.tournaments.entries import join_tournament, withdraw_from_tournament
from ardoise_service.tournaments.spreadsheet import text_cell, tournament_csv
from tests.support.tournament_scenes import Cup


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Marie-Zoé", "Marie-Zoé"),
        ("007", '="007"'),
        ("Mars 1", '="Mars 1"'),
        ("Vrai", '="Vrai"'),
        ('="a"&A1', '="=""a""&A1"'),
        ("Lou;=PI()", "Lou;'=PI()"),
    ],
)
def test_a_name_stays_text(name, cell):
    assert text_cell(name) == cell


def test_the_file_has_the_separators_of_the_readers_language(service):
    cup = Cup(service, "round-robin", names=("Éva", "Léo; dit", "007", "Lou, Ann"))
    pairing = cup.start().rounds[0].pairings[0]
    first, second = map(cup.caller, pairing.players)
    service.do(offers.make_offer, first, pairing.match_id, OfferKind.DRAW)
    service.do(offers.answer_offer, second, pairing.match_id, OfferKind.DRAW, True)
    for language, separator, heading, half in (("fr", ";", "Rang", "0,5"), ("en", ",", "Rank", "0.5")):
        text = cup.do(tournament_csv, by=replace(service.zoe, language=language)).text
        headings, *rows = csv.reader(text.splitlines(), delimiter=separator)
        assert headings[0] == f"\ufeff{heading}"
        assert {len(row) for row in rows} == {len(headings)}
        assert {row[1] for row in rows} == {"Éva", "Léo; dit", '="007"', "Lou, Ann"}
        assert [row[2] for row in rows] == [half, half, "0", "0"]
        # For a spreadsheet that splits at both separators.
        assert all(f'"{cell}"' in text for cell in ("Léo; dit", "Lou, Ann", half))


def test_a_knockouts_file_says_how_far_each_went_and_who_withdrew(service):
    cup = Cup(service, "knockout", names=("Ada", "Bob", "Eva"))
    cup.start()
    cup.do(withdraw_from_tournament, cup.in_play()[0].players[0])
    service.advance()
    cup.play_out()
    rows = list(csv.DictReader(cup.do(tournament_csv).text.splitlines()))
    assert [(row["Knocked out in round"], row["Withdrawn"]) for row in rows] == [
        ("", "0"),
        ("2", "0"),
        ("1", "1"),
    ]
    assert "Buchholz" not in rows[0]


def test_a_bot_account_is_named_as_one(service):
    cup = Cup(service, names=("Ada",))
    for name in ("Hasard", "Robot Bleu"):
        bot = service.new_player(name, is_program=True)
        cup.club.join(bot)
        cup.do(join_tournament, by=bot)
    cup.start()
    rows = csv.DictReader(cup.do(tournament_csv).text.splitlines())
    assert {row["Name"] for row in rows} == {"Ada", "Bot Hasard", "Robot Bleu"}
