"""The menu's field for a typed move."""

from playwright.sync_api import expect

from tests.browser.support.positions import open_position
from tests.support.matches import start


def test_a_move_and_a_resignation_may_be_typed_in_french(core_phone):
    open_position(core_phone, start("architecte"))
    core_phone.move(lambda: core_phone.type_move("Porte nord"))
    core_phone.type_move("J’abandonne")
    expect(core_phone.ending).to_contain_text("By resignation")
