"""What members can do about one another, and what the host can."""

import pytest
from playwright.sync_api import expect

from ardoise_core import games
from tests.browser.support.groups import (
    expect_members,
    expect_points,
    group_page,
    make_group,
    match_on,
    open_group,
    open_member,
    read_group,
    start_round,
    tap_game,
)
from tests.support.clients import Rest, refused

pytestmark = pytest.mark.exhaustive


def challenge(phone, name):
    open_member(phone, name)
    phone.press(f"Challenge {name}")
    tap_game(phone, "Five in a Row")
    phone.press("Send the challenge")
    expect(group_page(phone)).to_contain_text(f"Your challenge is waiting for {name}.")


def test_a_challenge_can_be_taken_back_or_accepted_and_its_result_outlasts_the_session(new_phone, server):
    group, ada, bob = make_group(server, "Ada", "Bob")
    host, guest = open_group(new_phone(), ada, group), open_group(new_phone(), bob, group)
    challenge(guest, "Ada")
    expect(group_page(host)).to_contain_text("Bob challenges you!")
    guest.press("Take my challenge back")
    expect(group_page(host)).not_to_contain_text("challenges you")
    challenge(guest, "Ada")
    host.press("Accept")
    assert match_on(host) == match_on(guest)

    ada.resign(match_on(host))
    host.press("Back to the group")
    expect_points(host, {"Bob": 3})
    host.press("Group menu")
    host.press("New session")
    expect(host.dialog).to_contain_text("goes back to zero")
    host.press("New session")
    expect_points(host, {"Bob": 0})
    host.page.get_by_role("radio", name="All time").check()
    expect_points(host, {"Bob": 3})


def test_a_member_reports_blocks_unblocks_and_leaves(phone, server):
    group, ada, bob = make_group(server, "Ada", "Bob")
    ada.do("renameGroup", groupId=group["id"], name="Read this!")
    title = open_group(phone, bob, group).page.get_by_role("heading", level=1, include_hidden=True)
    phone.press("Group menu")
    phone.press("Report Ada")
    with phone.page.expect_request(lambda request: group["id"] in (request.post_data or "")):
        phone.press("The group’s name is mean or rude")
    expect(phone.dialog).to_contain_text("Thank you")
    phone.press("Close")

    open_member(phone, "Ada")
    expect(phone.button("Remove from the group")).to_have_count(0)
    phone.press("Report Ada")
    phone.press("Their name is mean or rude")
    expect(phone.dialog).to_contain_text("Thank you")
    phone.press("Close")

    open_member(phone, "Ada")
    phone.press("Block")
    expect(phone.dialog).to_contain_text("They are not told.")
    phone.press("Block")
    expect(phone.button("Unblock")).to_be_visible()
    expect(title).not_to_have_text("Read this!")
    asked = {"groupId": group["id"], "opponent": bob.id, "game": "morpion"}
    assert refused(ada.do, "challengeInGroup", **asked).code == "PLAYER_UNAVAILABLE"
    phone.press("Unblock")
    expect(phone.button("Challenge Ada")).to_be_visible()
    expect(title).to_have_text("Read this!")
    phone.press("Close")

    phone.press("Group menu")
    phone.press("Leave the group")
    expect(phone.dialog).to_contain_text("You lose your points")
    phone.press("Leave the group")
    expect(phone.page.locator("main")).to_contain_text("For an evening, a family or a class")
    assert len(read_group(ada, group)["members"]) == 1


def test_the_host_removes_a_member_which_changes_the_code_and_then_hands_over(new_phone, server):
    group, ada, bob, _cleo = make_group(server, "Ada", "Bob", "Cleo")
    host, removed = open_group(new_phone(), ada, group), open_group(new_phone(), bob, group)
    open_member(host, "Bob")
    host.press("Remove from the group")
    expect(host.dialog).to_contain_text("The code changes too")
    host.press("Remove from the group")
    expect(removed.page.locator("main")).to_contain_text("You are not in this group")
    expect_members(host, 2)
    code = read_group(ada, group)["code"]
    expect(host.page.get_by_label("Group code")).to_have_text(code)
    assert refused(Rest(server.url, "Bobby").do, "joinGroup", code=group["code"]).status == 404

    host.press("Group menu")
    host.page.get_by_text("Removed members").tap()
    host.press("Let Bob back in")
    expect(host.dialog).not_to_contain_text("Removed members")
    host.page.get_by_label("Name of the group").fill(" <b>CM2</b> ")
    host.press("Rename")
    expect(host.page.get_by_role("heading", level=1)).to_have_text("<b>CM2</b>")
    removed.page.goto(f"/g/{code}")
    removed.press("Join")

    open_member(host, "Bob")
    host.press("Hand them the group")
    expect(host.dialog).to_contain_text("no longer be the host")
    host.press("Hand them the group")
    expect(host.page.get_by_role("row", name="Ada")).to_contain_text("organiser")
    removed.press("Group menu")
    removed.press("Delete the group")
    expect(removed.dialog).to_contain_text("cannot be undone")
    removed.press("Delete the group")
    expect(host.page.locator("main")).to_contain_text("no longer exists")


def test_no_round_takes_a_phone_away_from_a_report_or_from_leaving(phone, server):
    group, ada, bob = make_group(server, "Ada", "Bob")
    page = open_group(phone, bob, group).page
    open_member(phone, "Ada")
    phone.press("Report Ada")
    (match,) = start_round(ada, group, "morpion", [ada, bob])
    expect(page.locator(".group-match")).to_be_attached()
    phone.press("They keep bothering me")
    expect(phone.dialog).to_contain_text("Thank you")
    phone.press("Close")
    assert match_on(phone) == match

    phone.follow("Back to the group")
    phone.press("Group menu")
    phone.press("Leave the group")
    expect(phone.dialog).to_contain_text("You lose your points")
    start_round(ada, group, "morpion", [ada, bob])
    expect(page.locator(".group-match")).to_have_count(2)
    phone.press("Leave the group")
    expect(page.locator("main")).to_contain_text("For an evening, a family or a class")


@pytest.mark.parametrize("is_host", [True, False])
def test_no_vote_moves_a_button_on_the_smallest_phone(new_phone, server, is_host):
    group, ada, bob = make_group(server, "Ada", "Bob")
    viewer, voter = (ada, bob) if is_host else (bob, ada)
    phone = open_group(new_phone(viewport={"width": 320, "height": 568}, locale="fr-FR"), viewer, group)
    buttons = phone.page.locator(".next-game footer button, .group-members button")
    before = [button.bounding_box() for button in buttons.all()]
    line = phone.page.locator(".next-game [role=status]")
    for game_id in games.IDS:
        shown = line.text_content()
        voter.do("voteInGroup", groupId=group["id"], game=game_id)
        expect(line).not_to_have_text(shown)
        assert [button.bounding_box() for button in buttons.all()] == before, game_id
