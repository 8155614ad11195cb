"""Progress on the screens. pwa/tests/hosts/progress has its rules, its merging, its file and its sync."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from ardoise_core.engine.record import record_of, write_record
from tests.support.matches import played, start

STAMP = "You have beaten: Pencil"


def open_file(phone, content):
    phone.visit("/saves")
    file = {"name": "ardoise.json", "mimeType": "application/json", "buffer": content}
    phone.page.get_by_label("Open a file").set_input_files(file)


@pytest.mark.exhaustive
def test_a_win_stamps_the_shelf_and_the_calendar_and_a_file_brings_it_back(core_phone):
    phone, page = core_phone, core_phone.page
    nearly_won = played(start("morpion", size=9, target=1), "A1", "A9", "B1", "C9", "C1", "E9", "D1", "G9")
    open_file(phone, write_record(record_of(nearly_won, ("Zoé", "Pencil"))).encode())
    phone.play_cell("E1")
    expect(phone.ending).to_contain_text("New stamp: Pencil")
    phone.assert_usable()

    phone.visit("/saves")
    expect(page.get_by_role("region", name="Finished")).to_contain_text("You win!")
    with page.expect_download() as download:
        phone.press("Download everything")
    phone.reset()
    phone.visit("/")
    expect(page.locator(".shelf")).to_be_visible()
    expect(page.get_by_role("img", name=STAMP)).to_have_count(0)

    open_file(phone, Path(download.value.path()).read_bytes())
    expect(page.get_by_role("status")).to_have_text("The file’s progress and 1 match are on this device.")
    phone.visit("/")
    expect(page.get_by_role("link", name="Five in a Row").get_by_role("img", name=STAMP)).to_be_visible()
    phone.follow("My progress")
    expect(page.get_by_text("1 day played in all.")).to_be_visible()
    phone.assert_accessible()
    page.get_by_role("link", name=", match").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Puzzles")
