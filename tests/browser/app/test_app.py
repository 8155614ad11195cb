import pytest
from playwright.sync_api import expect

from ardoise_core import games
from tests.browser.support.online_matches import begin_online_match
from tests.browser.support.positions import open_position, positions

PAGES = {
    "/": ".unfinished",
    "/saves": ".bookmarks",
    "/inbox": ".match-row",
    "/account": ".card",
    "/join": "form",
    "/lobby": "select",
}


@pytest.mark.exhaustive
def test_a_french_phone_speaks_french_until_english_is_chosen(new_phone):
    phone = new_phone(has_core=True, locale="fr-FR")
    page = phone.page
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.get_by_role("link", name="Morpion").tap()
    page.get_by_role("radio", name="Sur cet appareil").check()
    phone.press("Jouer !")
    phone.play_cell("C3")
    phone.cell("C3").tap()
    expect(phone.status).to_contain_text("La case C3 est déjà prise.")

    page.get_by_role("link", name="Accueil").tap()
    phone.press("English")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.get_by_role("link", name="Player 1 · Player 2").tap()
    expect(phone.status).to_contain_text("Player 2, your turn!")


@pytest.mark.parametrize(("locale", "rules"), [("fr", "Règles du jeu"), ("en", "How to play")])
@pytest.mark.exhaustive
def test_each_game_on_the_shelf_has_its_name_and_its_rules(new_phone, locale, rules):
    phone = new_phone(locale=locale)
    phone.page.goto("/")
    boxes = phone.page.locator(".shelf a")
    expect(boxes.first).to_be_visible()
    for box in boxes.all():
        game = games.load(box.get_attribute("href").removeprefix("/new/"))
        box.tap()
        phone.press(rules)
        expect(phone.dialog.get_by_role("heading").first).to_have_text(game.name(locale))
        expect(phone.dialog.get_by_role("listitem").first).to_be_visible()
        phone.press("Fermer" if locale == "fr" else "Close")
        phone.follow("Accueil" if locale == "fr" else "Home")


def test_the_first_screen_fetches_no_pyodide_and_is_installable_in_both_languages(new_phone, server):
    phone = new_phone(has_core=True)
    fetched = []
    phone.page.context.on("request", lambda request: fetched.append(request.url))
    phone.page.goto("/", wait_until="networkidle")
    assert [url for url in fetched if "pyodide" in url or not url.startswith(server.url)] == []
    assert [url for url in fetched if "graphql" in url or "-operations" in url or "/shared-" in url] == []

    for language, switch, shortcut in ("en", "Français", "I have a code"), ("fr", "English", "J’ai un code"):
        expect(phone.button(switch)).to_be_visible()
        link = phone.page.locator("link[rel=manifest]").get_attribute("href")
        manifest = phone.page.request.get(link).json()
        assert (manifest["id"], manifest["lang"], manifest["shortcuts"][1]["name"]) == (
            "/",
            language,
            shortcut,
        )
        assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
        assert {picture["form_factor"] for picture in manifest["screenshots"]} == {"narrow", "wide"}
        for icon in (*manifest["icons"], *manifest["screenshots"]):
            assert phone.page.request.get(icon["src"]).body().startswith(b"\x89PNG")
        phone.press(switch)


@pytest.mark.parametrize("path", ["/new/morpion", "/join"])
def test_a_link_to_a_form_needs_few_files(phone, path):
    fetched = []
    phone.page.on("request", lambda request: fetched.append(request.url))
    phone.page.goto(path)
    expect(phone.page.get_by_role("textbox").first).to_be_visible()
    assert 3 < len([url for url in fetched if url.endswith((".js", ".css"))]) < 30


@pytest.mark.exhaustive
def test_a_small_dark_iphone_is_shown_how_to_install_and_axe_finds_nothing(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568}, color_scheme="dark", locale="fr-FR")
    page = phone.page
    page.add_init_script("navigator.standalone = false; localStorage['ardoise/mode'] = '\"apart\"'")
    page.goto("/")
    phone.assert_accessible()
    phone.press("Installer")
    expect(phone.dialog).to_contain_text("Sur l’écran d’accueil")
    phone.assert_accessible()
    page.goto("/new/donjon")
    page.get_by_role("radio", name="En direct").check()
    page.get_by_text("Options", exact=True).tap()
    phone.assert_accessible()
    for path in ("/about", "/recover"):
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        phone.assert_accessible()


@pytest.mark.exhaustive
def test_with_text_twice_as_large_no_page_spills(new_phone, server):
    phone = new_phone(locale="fr-FR")
    ada, _, _ = begin_online_match(server)
    phone.sign_in(ada)
    phone.double_the_text()
    open_position(phone, positions("morpion")[2])
    for path, landmark in PAGES.items():
        phone.visit(path)
        expect(phone.page.locator(landmark).first).to_be_visible()
        assert phone.overflows() == [], path
    phone.visit("/new/lettres-sup")
    phone.page.get_by_text("Options", exact=True).tap()
    for choice in "Un robot", "Sur cet appareil", "À distance", "En direct":
        phone.page.get_by_role("radio", name=choice).check()
        assert phone.overflows() == [], choice


def test_the_about_page_credits_the_dictionaries_and_the_software(coreless_phone):
    phone = coreless_phone
    phone.page.goto("/about")
    for name in ("SCOWL", "pyodide", "patrick-hand"):
        expect(phone.page.locator("summary", has_text=name).first).to_be_visible()


@pytest.mark.parametrize("path", ["/nowhere", "/new/chess", "/local/gone"])
def test_a_wrong_address_leads_home(coreless_phone, path):
    phone = coreless_phone
    phone.page.goto(path)
    phone.page.get_by_role("link", name="Home").tap()
    expect(phone.page.locator(".shelf")).to_be_visible()
