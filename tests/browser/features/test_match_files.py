"""The screen for files. pwa/tests/hosts/local/record-files.test.js has each encoding and each refusal."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ardoise_core.engine.record import read_record, record_of, verify, write_record
from tests.support.matches import played, start


def choose(phone, content):
    file = {"name": "match.json", "mimeType": "application/json", "buffer": content}
    phone.page.get_by_label("Open a file").set_input_files(file)


def exported(phone):
    with phone.page.expect_download() as download:
        phone.press("Download the match: Five in a Row")
    return Path(download.value.path()).read_bytes()


@pytest.mark.exhaustive
def test_a_record_opens_offline_and_a_damaged_one_says_why(new_phone):
    phone = new_phone(has_core=True, service_workers="allow", may_lose_network=True)
    page = phone.page
    page.goto("/")
    expect(page.get_by_text("Ready offline")).to_be_visible()
    page.context.set_offline(True)
    phone.follow("My saves")

    match = played(start("morpion"), "A1", "B2")
    text = write_record(record_of(match, ("Zoé", "Gribouille")))
    choose(phone, text[:200].encode())
    expect(page.get_by_role("alert")).to_contain_text("cut short or damaged")
    assert phone.saves() == []

    choose(phone, text.encode("cp1252"))
    expect(phone.table).to_contain_text("Zoé")
    page.go_back()
    phone.follow("Zoé · Doodle")
    phone.play_cell("H8")
    assert phone.has_turn()
    page.go_back()
    assert len(verify(read_record(exported(phone))).log) == 4

    choose(phone, write_record(record_of(played(match, "resign"), ("Ada", "Bob"))).encode())
    expect(page).to_have_url(re.compile("/review/"))
    page.go_back()
    expect(page.get_by_role("region", name="Finished").get_by_role("link")).to_contain_text("Ada · Bob")
    phone.assert_accessible()


def test_two_files_of_one_match_are_told_apart(core_phone):
    phone = core_phone
    for moves in ("A1",), ("B2",), ("A1", "C3"):
        phone.visit("/saves")
        choose(phone, write_record(record_of(played(start("morpion"), *moves), ("Ada", "Bob"))).encode())
        expect(phone.table).to_be_visible()
    phone.visit("/saves")
    expect(phone.page.locator(".bookmarks a")).to_contain_text(
        ["copy 3 · 2 moves", "copy 2 · 1 move", "1 move"]
    )
