"""The app as `ardoise export-app` writes it, on hosts that only serve files."""

import hashlib
import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from ardoise_service.runtime import static_copy
from ardoise_service.runtime.export_app import export_app
from tests.browser.support.phone import STATIC
from tests.support.static_hosts import static_host

CACHED = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
}"""

SAVE_STORES = "async () => (await indexedDB.databases()).map(({ name }) => name).sort()"
NEEDS_A_SERVER = re.compile("online|share", re.IGNORECASE)
BASE = "/mes%20jeux/"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A site with a copy under a path that a browser has to encode."""
    folder = tmp_path_factory.mktemp("site")
    export_app(folder / "mes jeux", "mes jeux")
    return folder


def start_against_a_bot(phone):
    phone.follow("Five in a Row")
    expect(phone.page.get_by_role("radio", name="A bot")).to_be_checked()
    expect(phone.page.get_by_role("radio", name="Online")).to_have_count(0)
    phone.press("Play!")


def allow_404(phone):
    phone.errors[:] = [error for error in phone.errors if "status of 404" not in error]


@pytest.mark.exhaustive
def test_a_copy_under_a_path_installs_and_plays_with_its_host_gone(new_phone, site):
    with static_host(site) as host:
        phone = new_phone(host.url, has_core=True, service_workers="allow", may_lose_network=True)
        page = phone.page
        page.goto(BASE)
        expect(page.get_by_text("Ready offline")).to_be_visible()
        expect(page.get_by_role("link", name=re.compile("Online|I have a code"))).to_have_count(0)
        devtools = page.context.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        assert (manifest["url"], manifest["errors"]) == (f"{host.url}{BASE}manifest.en.webmanifest", [])
        assert {manifest["manifest"][key] for key in ("id", "scope", "startUrl")} == {host.url + BASE}
    assert {(method, path[: len(BASE)], status < 400) for method, path, status in host.requests} == {
        ("GET", BASE, True)
    }
    devtools.send("Network.clearBrowserCache")

    page.goto(f"{BASE}new/mots-croises.")
    phone.press("Play!")
    phone.move(lambda: phone.type_move("D4=A E4=T"))
    assert phone.has_turn()
    cells = phone.cells()
    page.reload()
    assert phone.has_turn()
    assert phone.cells() == cells
    phone.resign()
    phone.press("Review")
    expect(phone.button("Next move")).to_be_visible()
    expect(phone.button(NEEDS_A_SERVER)).to_have_count(0)

    phone.visit(f"{BASE}learn/pair-impair")
    phone.cell("B3").tap()
    expect(phone.table).to_have_attribute("data-step", "1")
    phone.visit(f"{BASE}puzzles/")
    phone.follow("Five in a Row")
    expect(page.locator("main.puzzle")).to_be_visible()
    page.goto(f"{BASE}inbox")
    expect(page.get_by_role("status")).to_contain_text("There is no online play.")


@pytest.mark.exhaustive
def test_with_no_service_worker_a_plain_file_server_opens_links_and_reloads_a_match(new_phone, site):
    with static_host(site) as host:
        phone = new_phone(host.url, has_core=True)
        page = phone.page
        for path, heading in {"about": "About", "saves/": "My saves", "new/donjon": "Dungeon"}.items():
            page.goto(BASE + path)
            expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
        phone.follow("Home")
        start_against_a_bot(phone)
        phone.play_cell("A1")
        page.reload()
        expect(phone.cell("A1")).to_have_attribute("aria-label", "A1, cross")
        phone.press("Menu")
        expect(phone.button("Resign")).to_be_visible()
        expect(phone.button(NEEDS_A_SERVER)).to_have_count(0)
        page.go_back()
        expect(phone.dialog).to_have_count(0)
        page.go_back()
        expect(page.locator(".unfinished")).to_be_visible()
        assert page.url == host.url + BASE
        page.goto(f"{BASE}learn/morpion")
        expect(phone.table).to_have_attribute("data-step", "0")

        page.goto(f"{BASE}puzzles/?beat=3#morpion_en_2026-01-01).")
        phone.play_cell("A1")
        expect(phone.ending).to_contain_text("Your friend stays ahead, with 3 moves.")
        phone.press("Share")
        expect(phone.dialog).to_contain_text(f"{host.url}{BASE}puzzles/#morpion_en_2026-01-01")


@pytest.mark.exhaustive
def test_where_404_html_is_served_any_first_address_gives_the_app(new_phone, site):
    with static_host(site, site / "mes jeux" / "404.html") as host:
        phone = new_phone(host.url)
        page = phone.page
        page.goto(f"{BASE}new/morpion).")
        expect(page.get_by_role("heading", level=1)).to_have_text("Five in a Row")
        assert page.url == f"{host.url}{BASE}new/morpion"
        page.goto(f"{BASE}join/ABCDEFGH")
        expect(page.get_by_role("status")).to_contain_text("There is no online play.")
        phone.assert_accessible()
        allow_404(phone)

        page.evaluate(
            "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
        )
        assert page.evaluate("window.ran") is None
        phone.errors[:] = [error for error in phone.errors if not re.search("CSP|Security Policy", error)]


@pytest.mark.exhaustive
def test_a_copy_calls_no_server_for_a_player_left_by_one_at_the_same_address(new_phone, tmp_path):
    export_app(tmp_path)
    with static_host(tmp_path) as host:
        phone = new_phone(host.url)
        phone.page.add_init_script("""
            localStorage["ardoise/player"] = JSON.stringify({ name: "Ada", token: "ard_old" });
            localStorage["ardoise/outbox"] = JSON.stringify([{ matchId: "old", move: "A1" }]);
            localStorage["ardoise/mode"] = JSON.stringify("apart");""")
        for path in ("/", "/new/morpion", "/saves", "/about"):
            phone.page.goto(path, wait_until="networkidle")
            expect(phone.page.get_by_role("heading", level=1)).to_be_visible()
    assert [request for request in host.requests if request[2] >= 400] == []


def test_a_copy_served_at_the_wrong_path_says_where_it_belongs(new_phone, site):
    with static_host(site / "mes jeux") as host:
        phone = new_phone(host.url)
        phone.page.goto("/")
        expect(phone.page.get_by_text("This copy must be served at /mes jeux/")).to_be_visible()
        phone.page.close()
        allow_404(phone)


def later_build(folder):
    """The build with another title, and other names for its scripts and its dictionaries."""
    shutil.copytree(STATIC, folder, ignore=shutil.ignore_patterns("*.br", "*.gz", "docs"))
    changed = [*folder.glob("assets/*.js"), *folder.glob("assets/words-*.zip")]
    names = re.compile(b"|".join(re.escape(file.name.encode()) for file in changed))
    page, worker = folder / "index.html", folder / "sw.js"
    old_revision = hashlib.md5(page.read_bytes()).hexdigest()
    page.write_bytes(page.read_bytes().replace(b"<title>Ardoise", b"<title>Later"))
    for file in [page, worker, *folder.glob("assets/*.js")]:
        file.write_bytes(names.sub(lambda name: b"-later.".join(name[0].rsplit(b".", 1)), file.read_bytes()))
    for file in changed:
        file.rename(file.with_stem(f"{file.stem}-later"))
    worker.write_text(worker.read_text().replace(old_revision, hashlib.md5(page.read_bytes()).hexdigest()))
    return folder


@pytest.mark.exhaustive
def test_a_second_export_reaches_the_phone_and_disturbs_no_other_site_of_the_origin(
    new_phone, tmp_path, monkeypatch
):
    site = tmp_path / "site"
    export_app(site)
    export_app(site / "b", "b")
    (site / "about.me").mkdir()
    (site / "about.me" / "index.html").write_text("<link rel=icon href=data:,><h1>A blog</h1>")
    with static_host(site) as host:
        phone = new_phone(host.url, service_workers="allow", may_lose_network=True)
        page = phone.page
        for base in ("/", "/b/"):
            page.goto(base)
            expect(page.get_by_text("Ready offline")).to_be_visible()
            assert f"{base}index.html" in page.evaluate(CACHED)
            assert page.evaluate(SAVE_STORES)[-1:] == [{"/": "ardoise", "/b/": "ardoise@/b/"}[base]]
        at_the_root = {path for path in page.evaluate(CACHED) if not path.startswith("/b/")}
        page.goto("/about.me")
        expect(page.get_by_role("heading")).to_have_text("A blog")

        page.goto("/b/")
        expect(page.get_by_text("Ready offline")).to_be_visible()
        monkeypatch.setattr(static_copy, "STATIC_FOLDER", later_build(tmp_path / "later"))
        export_app(site / "b", "b")
        # This host dates files to the second.
        os.utime(site / "b" / "sw.js", (time.time() + 2,) * 2)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(phone.button("Update")).to_be_visible()
        expect(page).to_have_title("Ardoise")
        phone.press("Update")
        expect(page).to_have_title("Later")
        expect(page.get_by_text("Ready offline")).to_be_visible()

    assert [request for request in host.requests if request[2] >= 400] == []
    cached = set(page.evaluate(CACHED))
    assert cached > at_the_root
    assert ["-later." in path for path in cached if path.startswith("/b/assets/words")] == [True]
    page.goto("/")
    expect(page.get_by_text("Ready offline")).to_be_visible()
    expect(page).to_have_title("Ardoise")
