"""Groups prepared through the API, and the taps that every test of a group needs."""

import re

from playwright.sync_api import expect

from tests.support.clients import Rest

TELEVISION = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}


def make_group(server, *names):
    """A group, and a client for each of its members. The first is the host."""
    host, *guests = clients = [Rest(server.url, name) for name in names]
    group = host.do("createGroup", name="Le café")
    for guest in guests:
        guest.do("joinGroup", code=group["code"])
    return group, *clients


def read_group(client, group):
    return client.do("group", id=group["id"], isScreen=True)


def start_round(host, group, game, players, **terms):
    """Returns the round's matches."""
    last = read_group(host, group)["round"]
    started = host.do(
        "startGroupRound",
        groupId=group["id"],
        number=last["number"] + 1 if last else 1,
        game=game,
        players=[player.id for player in players],
        **terms,
    )
    return [{"id": match_id} for match_id in started["round"]["matchIds"]]


def open_group(phone, client, group):
    phone.sign_in(client, f"/groups/{group['id']}", client.do("me")["name"])
    expect(group_page(phone)).to_be_visible()
    return phone


def group_page(phone):
    return phone.page.locator("main.group-page")


def create_by_taps(phone, name):
    """From the home screen, on a phone with no player. Returns the link that the QR code holds."""
    phone.page.goto("/")
    phone.follow("Groups")
    phone.press("Make a group")
    phone.page.get_by_label("Name of the group").fill("Le café")
    phone.page.get_by_label("Your name").fill(name)
    phone.press("Make it")
    expect(phone.page.get_by_role("img", name="QR code of the group")).to_be_visible()
    return phone.page.get_by_label("Link to the group").input_value()


def scan_and_join(phone, link, name):
    """Two taps and a name: one tap opens what the camera has read, and one joins."""
    phone.page.goto(link)
    phone.page.get_by_label("Your name").fill(name)
    phone.press("Join")
    expect(group_page(phone)).to_be_visible()


def tap_game(phone, name):
    phone.dialog.get_by_role("button", name=name).tap()


def open_member(phone, name):
    phone.page.get_by_role("table").get_by_role("button", name=name).tap()


def expect_members(phone, count):
    expect(phone.page.get_by_role("heading", name=f"{count} member")).to_be_visible()


def expect_points(phone, points):
    """`points` is by name, in the standings that are on screen."""
    for name, expected in points.items():
        row = phone.page.get_by_role("row", name=name)
        expect(row.get_by_role("cell").last).to_have_text(str(expected))


def client_of(phone, server):
    token = phone.page.evaluate("JSON.parse(localStorage['ardoise/player']).token")
    return Rest(server.url, token=token)


def match_on(phone):
    expect(phone.table).to_be_visible()
    return {"id": re.search(r"/match/(\w+)", phone.page.url)[1]}
