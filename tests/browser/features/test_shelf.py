from playwright.sync_api import expect

from ardoise_core import games
from tests.support.clients import Rest, seated

SMALL = {"width": 320, "height": 568}


def shown(phone):
    links = phone.page.locator(".shelf a").evaluate_all("(links) => links.map((link) => link.pathname)")
    return {link.removeprefix("/new/") for link in links}


def choose(phone, criterion, label):
    phone.page.get_by_role("combobox", name=criterion).select_option(label=label)


def test_the_shelf_keeps_the_games_that_seat_everyone_and_remembers_it(new_phone):
    phone = new_phone(viewport=SMALL)
    page = phone.page
    page.goto("/")
    expect(page.locator(".shelf a[href='/new/message-secret']")).to_contain_text("age 10+")
    for_four = {game.id for game in games.every_game() if max(game.seats) >= 4}

    choose(phone, "Players", "4")
    expect(page.get_by_text(f"{len(for_four)} of {len(games.IDS)} games")).to_be_visible()
    assert shown(phone) == for_four
    assert phone.overflows() == []
    phone.assert_accessible()

    page.locator(".shelf a[href='/new/donjon']").tap()
    phone.follow("Home")
    page.reload()
    expect(page.get_by_role("combobox", name="Players")).to_have_value("4")
    assert shown(phone) == for_four
    phone.press("Show all the games")
    expect(page.locator(".shelf a")).to_have_count(len(games.IDS))


def test_an_empty_shelf_offers_what_would_find_a_game_even_with_no_network(new_phone):
    phone = new_phone(viewport=SMALL, may_lose_network=True)
    page = phone.page
    page.goto("/")
    expect(page.locator(".shelf")).to_be_visible()
    page.context.set_offline(True)
    for criterion, label in (("Players", "4"), ("Time", "5 min"), ("Youngest", "age 7")):
        choose(phone, criterion, label)
    expect(page.get_by_text("No game fits")).to_be_visible()
    expect(phone.button("Play 2 at a time")).to_be_visible()
    assert phone.overflows() == []

    phone.press("Allow 10 min")
    expect(page.get_by_role("group", name="Find a game")).to_be_focused()
    assert shown(phone) == {"donjon"}


def test_the_online_links_take_one_row_of_the_smallest_phone_in_each_language(new_phone, server):
    ada = Rest(server.url, "Ada")
    seated(ada, Rest(server.url, "Bob"), "morpion")
    phone = new_phone(viewport={"width": 320, "height": 568})
    page = phone.sign_in(ada)
    for other_language in ("Français", "English"):
        expect(page.locator(".home-links .count-badge")).to_be_visible()
        assert len({link.bounding_box()["y"] for link in page.locator(".home-links a").all()}) == 1
        phone.press(other_language)
