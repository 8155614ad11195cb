import re

import pytest
from playwright.sync_api import expect

from ardoise_core import puzzles, read_record, verify
from tests.core.games.donjon.samples import WALK
from tests.support.clients import Rest


def place(phone, cell):
    """Taps a cell and confirms, then waits until the tile is there or the board has gone."""
    assert phone.has_turn()
    phone.cell(cell).tap()
    phone.press(f"Place on {cell}")
    expect(phone.button(f"Place on {cell}")).to_have_count(0)


def tiles_on(phone):
    return {cell for cell, words in phone.cells().items() if "opening" in words}


def recorded(phone):
    return verify(read_record(phone.download_record()[1]))


@pytest.mark.exhaustive
def test_alone_two_rounds_are_played_step_by_step_by_taps(phone):
    phone.start("donjon", "bot", steps={"Players": -1, "Rounds": 1}, choose=["Step by step"])
    assert phone.has_turn()
    phone.cell("A1").tap()
    expect(phone.status).to_contain_text("Put your first tile by the entrance")
    assert [cell for cell, words in phone.cells().items() if "suggested" in words] == ["B4", "C4"]

    # The tile turns by its button and by another tap on its cell, and may be tried elsewhere first.
    phone.press(re.compile("^Turn"))
    phone.cell("C4").tap()
    phone.cell("B4").tap()
    phone.cell("B4").tap()
    expect(phone.cell("B4")).to_have_attribute("aria-label", re.compile("being tried"))
    assert tiles_on(phone) == {"B4"}
    phone.assert_fits()
    phone.press("Place on B4")
    expect(phone.status).to_contain_text("Tile 2 of 16")
    expect(phone.status).to_contain_text("Ada placed on B4. Tile to place, ")

    phone.press("The tiles that are left (18)")
    expect(phone.dialog.get_by_role("listitem")).to_have_count(18)
    phone.press("Close")

    # The keyboard does the same.
    phone.cell("B4").press("ArrowRight")
    phone.page.keyboard.press("Enter")
    expect(phone.button("Place on C4")).to_be_enabled()
    phone.page.keyboard.press("Enter")
    phone.button("Place on C4").press("Enter")
    expect(phone.status).to_contain_text("Tile 3 of 16")
    for cell in WALK[2:]:
        place(phone, cell)

    expect(phone.button("Next round")).to_be_visible()
    expect(phone.status).to_contain_text(re.compile(r"Ada, \d+ treasures? and \d+ monsters?"))
    assert len(tiles_on(phone)) == 16
    phone.assert_fits()
    phone.press("Next round")
    expect(phone.button("Tap a cell")).to_be_visible()
    assert tiles_on(phone) == set()
    for cell in WALK:
        place(phone, cell)

    match = recorded(phone)
    assert [entry.move for entry in match.log[:2]] == ["B4 180", "C4 90"]
    expect(phone.ending).to_contain_text(f"Your score: {match.outcome.scores[0]}")
    expect(phone.page.get_by_text("That’s your best score!")).to_be_visible()
    phone.assert_fits()

    # The challenge is the last round's pile, with its points and its variant.
    phone.page.evaluate("() => { navigator.share = async ({ text }) => void (window.shared = text); }")
    phone.press("Challenge a friend on this round")
    shared = phone.page.evaluate("() => (delete navigator.share, window.shared)")
    puzzle_id, beat = re.search(r"/puzzles/(\w+)\?beat=(-?\d+)$", shared).groups()
    again = puzzles.replay(puzzles.find(puzzle_id), [entry.move for entry in match.log[16:]])
    assert again.scene.view.boards[0] == match.sight(0).view.boards[0]
    assert (again.score, again.scene.view.variant) == (int(beat), "step-by-step")


def test_on_one_device_placements_stay_secret_and_a_bot_takes_over_from_who_resigns(phone):
    phone.start("donjon", "together", names=("Ada", "Bob", "Cleo"), steps={"Players": 1})
    phone.lift_curtain("Ada")
    place(phone, "B4")
    phone.lift_curtain("Bob")
    phone.press("Ada’s dungeon")
    expect(phone.page.get_by_role("grid", name="Ada’s dungeon")).to_be_visible()
    assert tiles_on(phone) == set()
    phone.resign()

    phone.lift_curtain("Cleo")
    place(phone, "C4")
    expect(phone.status).to_contain_text("Tile 2 of 16")
    phone.press("Bob’s dungeon")
    expect(phone.page.get_by_role("grid", name="Bob’s dungeon")).to_be_visible()
    assert len(tiles_on(phone)) == 1
    phone.press("Ada’s dungeon")
    expect(phone.cell("B4")).to_have_attribute("aria-label", re.compile("opening"))
    phone.resign()
    expect(phone.ending).to_contain_text("Ada wins!")


@pytest.mark.exhaustive
def test_online_five_boards_are_explored_in_front_of_a_player_and_of_one_who_left(
    new_phone, coreless_phone, server
):
    ada, bob = new_phone(), coreless_phone
    ada.start("donjon", "apart", steps={"Players": 3})
    link = ada.invitation()
    bob.join(link)
    friends = [Rest(server.url, name) for name in ("Cleo", "Dan", "Eve")]
    match, *_ = (friend.join(link.rpartition("/")[2]) for friend in friends)
    assert bob.has_turn()
    bob.assert_fits()
    bob.resign()
    expect(bob.page.locator(".seats .gone")).to_have_text("Bob")
    bob.press("Ada’s dungeon")
    expect(bob.page.get_by_role("grid", name="Ada’s dungeon")).to_be_visible()

    for number, cell in enumerate(WALK):
        place(ada, cell)
        if number == 0:
            expect(bob.page.locator(".seats li").first).not_to_contain_text("to play")
            assert tiles_on(bob) == set()
        if number == 15:
            ada.page.emulate_media(reduced_motion="no-preference")
            ada.page.clock.install(time=0)
            ada.page.clock.pause_at(3600)
        for friend in friends:
            friend.play(match, f"{cell} 90")

    # While the explorers are on their way, the result is kept back.
    expect(ada.button("Skip to the result")).to_be_visible()
    expect(ada.ending).to_be_hidden()
    expect(ada.page.locator(".donjon-light")).to_have_count(0)
    # The guard against double taps lets go, and the first corridor is not yet walked.
    ada.page.clock.run_for(500)
    ada.press("Skip to the result")
    ada.page.clock.resume()

    end = friends[0].get(match)
    boards = end["view"]["boards"]
    assert 1 not in end["winners"]
    for phone in (ada, bob):
        expect(phone.ending).to_be_visible()
        expect(phone.page.locator(".donjon-gallery b")).to_have_text(list(map(str, end["scores"])))
        lit = phone.page.locator(".donjon-gallery .donjon-light")
        expect(lit).to_have_count(sum(len(board["visits"]) for board in boards))
        phone.assert_fits()
    ada.page.get_by_role("button", name="Bob’s dungeon").tap()
    expect(ada.page.get_by_role("grid", name="Bob’s dungeon")).to_be_visible()
    reached = {cell for cell, words in ada.cells().items() if "joined to the entrance" in words}
    assert reached == {visit["cell"] for visit in boards[1]["visits"]}
