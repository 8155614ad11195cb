"""Aliases in the app, and a server that is by invitation and has no strangers."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.network import Network
from tests.support.clients import Rest, played_out
from tests.support.servers import ADMIN_TOKEN, Server


@pytest.mark.exhaustive
def test_a_player_is_told_their_alias_where_they_type_a_name_and_at_the_table(phone, server):
    bob, page = Rest(server.url, "Bob"), phone.page
    match = bob.create("morpion", terms={"isListed": True})
    page.goto(f"/join/{match['code']}")
    expect(page.locator(".invitation-card")).to_be_visible()
    page.evaluate("document.fonts.ready")
    button_before = phone.button("Join").bounding_box()
    page.get_by_label("Your name").fill("snap kev")
    expect(page.locator("main")).to_contain_text("will see a nickname instead of this name")
    assert phone.button("Join").bounding_box() == button_before
    phone.assert_usable()
    phone.press("Join")
    expect(phone.table).to_contain_text("snap kev")
    told = f"see you as “{bob.get(match)['players'][1]['name']}”"
    expect(phone.table).to_contain_text(told)
    phone.assert_usable()
    page.locator(".note").get_by_role("button", name="Close").tap()
    expect(phone.table).not_to_contain_text(told)

    phone.visit("/account")
    expect(page.locator("main")).to_contain_text(told)
    page.get_by_label("Your name").fill("Kevin")
    expect(page.locator("main")).not_to_contain_text(told)


@pytest.mark.exhaustive
def test_a_class_signs_up_by_link_or_by_code_and_meets_no_stranger(new_phone, tmp_path):
    flags = "--invitation-only", "--no-strangers", "--server-name", "École <b>", "--contact", "a@b.example"
    with Server(tmp_path, *flags) as server:
        admin = Rest(server.url, token=ADMIN_TOKEN)
        code = admin.do("createSignUpCode", maxUses=3)["code"]
        phone = new_phone(server.url, may_lose_network=True)
        page, network, main = phone.page, Network(phone), phone.page.locator("main")

        page.goto(f"/welcome/{code.lower()}.")
        expect(main).to_contain_text("École <b>")
        expect(page.get_by_role("link", name="a@b.example")).to_have_attribute("href", "mailto:a@b.example")
        phone.assert_usable()
        page.get_by_label("Your name").fill("Ada")
        network.unanswered.add("CreatePlayer")
        phone.press("Sign up")
        expect(page.get_by_role("alert")).to_be_visible()
        page.reload()
        page.get_by_label("Your name").fill("Adeline")
        phone.press("Sign up")
        expect(main).to_contain_text("You play as Adeline")
        assert admin.do("signUpCodes")["items"][0]["uses"] == 1

        page.goto("/lobby")
        expect(main).to_contain_text("you play only with people you know")
        expect(page.get_by_role("navigation").get_by_role("link")).to_have_count(3)

        made = Rest(server.url, None).do("createPlayer", name="Bébert du CM2", signUpCode=code)
        friend = Rest(server.url, token=made["token"])
        played_out(
            friend, Rest(server.url, token=page.evaluate("JSON.parse(localStorage['ardoise/player']).token"))
        )
        page.goto(f"/new/morpion?opponent={made['id']}")
        expect(main).to_contain_text("Bébert du CM2")
        # With no strangers, nobody is warned of an alias.
        assert "CheckName" not in network.operations

        late = new_phone(server.url)
        late.page.goto("/")
        expect(late.page.get_by_role("link", name="I have a sign-up code")).to_be_visible()
        late.visit("/inbox")
        expect(late.page.locator("main")).to_contain_text("you need a sign-up code")
        match = friend.create("morpion")
        late.visit(f"/join/{match['code']}")
        late.page.get_by_label("Your name").fill("Bob")
        late.page.get_by_label("Sign-up code").fill(match["code"])
        late.press("Join")
        expect(late.page.get_by_role("alert")).to_contain_text("This sign-up code does not work")
        late.assert_usable()
        late.page.get_by_label("Sign-up code").fill(f"{server.url}/welcome/{code}")
        late.press("Join")
        expect(late.table).to_contain_text("Bébert du CM2")
        for each in (phone, late):
            each.page.goto("about:blank")
