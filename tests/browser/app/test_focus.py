from playwright.sync_api import expect


def test_a_new_page_gives_the_focus_to_its_heading_and_the_keyboard_goes_on_from_there(coreless_phone):
    page = coreless_phone.page
    coreless_phone.visit("/")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    link = page.get_by_role("link", name="Dictionaries")
    link.press("Enter")
    expect(page.get_by_role("heading", level=1, name="Dictionaries")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(page.get_by_role("link", name="Home")).to_be_focused()
    page.go_back()
    expect(link).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_be_focused()


def test_the_tab_is_named_after_the_screen_in_the_players_language(phone):
    page = phone.page
    page.goto("/new/morpion")
    expect(page).to_have_title("Five in a Row · Ardoise")
    phone.follow("Home")
    expect(page).to_have_title("Ardoise")
    phone.press("Français")
    phone.follow("Dictionnaires")
    expect(page).to_have_title("Dictionnaires · Ardoise")
