"""The upgrade from the first release, with its real server and its real app.

`./test tests/upgrade/rehearsal.py` runs it. CI does not, since it needs git's history and takes minutes.
The tests are the steps of one story, so they run in order.
"""

import json
import re
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from ardoise_core import read_record, record_of, verify, write_record
from tests.browser.conftest import BASELINE_WASM
from tests.browser.support.phone import Phone
from tests.core.released.frozen_records import RECORDS
from tests.support.clients import Rest, seated
from tests.support.push_service import PushService
from tests.support.servers import ARDOISE, Server, clean_environment, eventually
from tests.upgrade import old_data, old_phone
from tests.upgrade.commands import FIXTURES
from tests.upgrade.first_release import FirstRelease
from tools.chromium import QUIET, find_chromium

pytestmark = [pytest.mark.timeout(1800), pytest.mark.needs_app, pytest.mark.needs_chromium]

# Made by the first release's core: a match of each game between bots.
WRITE_RECORDS = """import json
from ardoise_core import Match, games, record_of, write_record
from ardoise_core.bots.bout import bout
ends = [[*bout(Match.start(game, seed=bytes(32)), ["easy", "easy"])][-1] for game in games.IDS]
print(json.dumps([write_record(record_of(match)) for match in ends]))"""

# Steps through a review, and returns the lines on screen that show a missing value.
STEP_THROUGH = """async (pattern) => {
    const [broken, found] = [new RegExp(pattern), new Set()];
    const slider = document.querySelector(".review-slider input");
    const next = document.querySelectorAll(".review-buttons button")[2];
    for (let step = 1; step <= Number(slider.max); step++) {
        next.click();
        const shown = () => document.querySelector("main").dataset.step;
        while (shown() && Number(shown()) < step) await new Promise((resolve) => setTimeout(resolve));
        const lines = document.body.innerText.split("\\n");
        for (const line of lines) if (broken.test(line)) found.add(line);
        if (!shown()) break;
    }
    return [...found];
}"""


class Profile:
    """Stands for a browser in `Phone.create`, and keeps all that it stores in a folder."""

    def __init__(self, playwright, folder):
        self._chromium, self._folder = playwright.chromium, folder

    def new_context(self, **settings):
        return self._chromium.launch_persistent_context(
            self._folder, executable_path=find_chromium(), args=[*QUIET, BASELINE_WASM], **settings
        )


def ardoise(*arguments, environment=None):
    subprocess.run([ARDOISE, *arguments], env=clean_environment() | (environment or {}), check=True)


def scripts_of(phone):
    return phone.page.evaluate("[...document.scripts].map((script) => script.src).filter(Boolean)")


@pytest.fixture(scope="module")
def release():
    return FirstRelease().build()


@pytest.fixture(scope="module")
def before(release, playwright, tmp_path_factory):
    """All that the first release leaves, once its server has stopped. The phone is still open."""
    folder = tmp_path_factory.mktemp("upgrade")
    data, backup = folder / "data", folder / "backup.gz"
    with ExitStack() as stack:
        pushes = stack.enter_context(PushService())
        with Server(data, "--metrics-port", 0, **release.launch) as server:
            url, port = server.url, server.arguments[-1]
            assert Rest(url, name=None).http.get("/api/v1/server").status_code == 404, "Not the old server"
            notes = old_data.fill(url)
            zoe, max_ = old_data.players_of(url, notes)
            queued = notes["matches"]["queued"] = old_data.begun(zoe, max_, seconds=3 * old_data.DAY)

            profile = Profile(playwright, folder / "phone")
            settings = {"has_core": True, "service_workers": "allow", "may_lose_network": True}
            phone = Phone.create(profile, url, **settings)
            stack.callback(phone.page.context.close)
            page = phone.sign_in(zoe, name="Zoé")
            expect(page.get_by_text("Ready offline")).to_be_visible()
            old_phone.fill_saves(phone)
            page.goto(f"/match/{queued['id']}")
            assert phone.has_turn()
            page.goto("/about")
            metrics = old_data.metrics_of(server)

        with Server(data, "--workers", 0, **release.launch) as server:
            old_data.leave_work_undone(server.url, notes, pushes.subscription("phone"))
            old_data.note_answers(server.url, notes)
            ardoise("backup", backup, "--data-dir", data, **release.launch)
        old_phone.queue_move(phone, queued)
        storage, scripts = old_phone.storage_of(phone), scripts_of(phone)
        # The queued move must wait until the data has been compared.
        page.context.set_offline(True)
        assert pushes.received == []
        yield SimpleNamespace(
            folder=folder,
            data=data,
            backup=backup,
            port=port,
            notes=notes,
            pushes=pushes,
            phone=phone,
            storage=storage,
            scripts=scripts,
            metrics=metrics,
        )


@pytest.fixture(scope="module")
def upgraded(before):
    """This release, on the same data folder and at the same address."""
    server = Server(before.data, "--metrics-port", 0)
    server.arguments[-1] = before.port
    with server:
        yield server
    assert "Traceback" not in server.output, server.output


@pytest.fixture
def old_app(before, upgraded):
    """The phone, with the first release's app from its service worker."""
    phone = before.phone
    phone.page.context.set_offline(False)
    phone.page.goto("/about")
    assert scripts_of(phone) == before.scripts
    yield phone
    errors, phone.errors[:] = list(phone.errors), []
    assert errors == []


@pytest.fixture
def zoe(before, upgraded):
    return old_data.players_of(upgraded.url, before.notes)[0]


def test_the_data_folder_opens_whole(before, upgraded):
    old_data.assert_nothing_lost(upgraded.url, before.notes)


def test_the_push_that_was_due_reaches_its_subscription_under_the_same_key(before, upgraded):
    match = before.notes["matches"]["push"]
    push = eventually(lambda: [each for each in before.pushes.received if each["matchId"] == match["id"]])[0]
    assert push["sender"]["key"] == before.notes["answers"]["max"]["/push-key"]["key"]


def test_every_match_goes_on(before, upgraded):
    old_data.assert_play_goes_on(upgraded.url, before.notes)


def test_every_metric_is_still_given_and_the_frozen_list_has_them_all(before, upgraded):
    assert before.metrics == set(json.loads((FIXTURES / "metrics-0.1.0.json").read_bytes()))
    assert before.metrics - old_data.metrics_of(upgraded) == set()


def test_the_backup_is_restored_whole_and_its_finished_matches_are_archived(before):
    data = before.folder / "restored"
    ardoise("restore", before.backup, "--data-dir", data)
    with Server(data, environment={"ARDOISE_ARCHIVE_AFTER": "0"}) as server:
        old_data.wait_for_archive(data)
        old_data.assert_nothing_lost(server.url, before.notes)
        old_data.assert_play_goes_on(server.url, before.notes)
    assert "Traceback" not in server.output, server.output


def test_records_are_verified_written_again_the_same_and_imported(release, zoe):
    for text in json.loads(release.python("-c", WRITE_RECORDS)):
        assert write_record(record_of(verify(read_record(text)))) == text
        assert zoe.do("importRecord", file=text)["matchId"]


def test_the_old_app_sends_its_queued_move_once(before, old_app, zoe):
    old_phone.assert_queued_move_is_played_once(old_app, zoe, before.notes["matches"]["queued"])


def test_the_old_app_invites_plays_and_has_a_rematch(old_app, upgraded):
    phone, friend = old_app, Rest(upgraded.url, "Lou")
    phone.page.goto("/")
    phone.start("morpion", "apart", names=["Zoé"])
    match = friend.join(phone.invitation().rpartition("/")[2])
    phone.play_cell("C3")
    friend.play(match, "D4")
    phone.play_cell("E5")
    friend.on(match, "makeOffer", kind="draw")
    phone.press("Yes")
    expect(phone.ending).to_contain_text("By agreement.")
    friend.on(match, "rematch")
    phone.press("Rematch")
    expect(phone.status).to_contain_text("Lou is thinking")


@pytest.mark.parametrize("game", old_data.GAMES)
def test_the_old_app_plays_each_game_against_the_servers_bot(old_app, zoe, game):
    match = zoe.create(
        game, ("me", "bot:easy"), terms={"allowsHints": True}, **old_data.OPTIONS.get(game, {})
    )
    old_app.visit(f"/match/{match['id']}")
    old_phone.play_two_hints(old_app)
    old_data.end_match(zoe, match)
    expect(old_app.ending).to_be_visible()


def _new_records():
    """The frozen records with an option or a seat count that the first release lacked."""
    known = {"fleet", "language", "rounds", "variant", "pace", "seconds", "size", "target"}
    for file in sorted(RECORDS.glob("*/*/*.record.json")):
        terms = json.loads(file.read_bytes())["terms"]
        news = {name: value for name, value in terms["options"].items() if name not in known}
        if news or (terms["seats"] > 2 and terms["game"] != "donjon"):
            yield pytest.param(file, id=f"{terms['game']}-{file.name.partition('.')[0]}")


@pytest.mark.parametrize("file", list(_new_records()))
def test_the_old_app_plays_and_reviews_a_match_with_new_options_or_more_seats(old_app, zoe, file):
    phone, whole = old_app, verify(read_record(file.read_bytes()))
    terms = whole.referee.terms
    seats = ["me", *["bot:easy"] * (terms.seats - 1)]
    match = zoe.create(terms.game, seats, terms={"allowsHints": True}, **terms.options)
    phone.visit(f"/match/{match['id']}")
    old_phone.play_two_hints(phone)
    assert not old_phone.BROKEN_TEXT.search(phone.table.inner_text())
    old_data.end_match(zoe, match)

    upload = zoe.do("importRecord", file=file.read_text(encoding="utf-8"))
    phone.visit(f"/replay/{upload['matchId']}?key={upload['watchKey']}")
    expect(phone.page.locator("main.review .table-board > *").first).to_be_visible()
    assert phone.page.evaluate(STEP_THROUGH, old_phone.BROKEN_TEXT.pattern) == []


@pytest.mark.parametrize("game", sorted(old_data.WORD_GAMES))
def test_the_old_app_joins_a_stranger_in_the_lobby_and_sees_an_alias(old_app, upgraded, zoe, game):
    phone, stranger = old_app, Rest(upgraded.url, "Xqzt Vrrk")
    options = next(each for each in zoe.games() if each["id"] == game)["optionsForStrangers"]
    terms = {"isListed": True, "allowsHints": True, "bankSeconds": 1800, "allowsClaims": True}
    match = stranger.create(game, terms=terms, **options, **old_data.OPTIONS.get(game, {}))
    phone.visit("/lobby")
    phone.press("Join")
    expect(phone.table).to_contain_text(stranger.do("me")["publicName"])
    # Otherwise the stranger could claim the win from a player who is there.
    eventually(lambda: all(seat["isConnected"] for seat in stranger.on(match, "presence")["seats"]))
    for _ in range(6):
        view = stranger.when(match, lambda now: not now["pending"])
        if view["status"] == "finished":
            break
        if view["seat"] in view["toAct"]:
            stranger.play(match, old_data.next_move(stranger, view))
        else:
            old_phone.play_hint(phone)
            zoe.when(match, lambda now: not now["pending"])
    old_data.end_match(stranger, match)
    expect(phone.ending).to_be_visible()
    assert not re.search(f"Xqzt|{old_phone.BROKEN_TEXT.pattern}", phone.table.inner_text())


def test_the_old_app_is_told_how_to_vote_on_an_appeal(old_app, upgraded, zoe):
    phone, friend = old_app, Rest(upgraded.url, "Lou")
    match = seated(friend, zoe, "mots-croises", appeals=True)
    friend.play(match, "ask D4=Z E4=Q")
    phone.visit(f"/match/{match['id']}")
    assert phone.has_turn()
    phone.type_move("D4=O E4=R")
    expect(phone.page.get_by_role("alert").first).to_contain_text("first answer “accept”")
    phone.page.reload()
    phone.move(lambda: phone.type_move("accept"))
    expect(phone.scores).to_have_text(["2", "0"])


def test_the_old_app_shows_its_other_screens(old_app, upgraded):
    seeker = Rest(upgraded.url, "Eva")
    seeker.do("pair", game="morpion", otherGames=["donjon"], bankSeconds=300)
    for path, text in {
        "inbox": "Max",
        "lobby": "Eva",
        "history": "Won",
        "opponents": "Max",
        "ratings": "Nobody is rated",
        "account": "Tom",
    }.items():
        old_app.visit(f"/{path}")
        expect(old_app.page.locator("main")).to_contain_text(text)
        assert not old_phone.BROKEN_TEXT.search(old_app.page.locator("main").inner_text()), path


def test_the_phone_updates_with_a_move_still_queued_and_has_lost_nothing(before, old_app, upgraded, zoe):
    phone, page = old_app, old_app.page
    match = old_data.begun(zoe, Rest(upgraded.url, "Léa"), seconds=old_data.DAY)
    phone.visit(f"/match/{match['id']}")
    assert phone.has_turn()
    phone.visit("/")
    expect(phone.button("Update")).to_be_visible()
    upgraded.stop()
    old_phone.queue_move(phone, match)
    phone.visit("/")
    with page.expect_event("load"):
        phone.press("Update")
    assert scripts_of(phone) != before.scripts
    # Still with no server: the new app and its dictionary came with the update.
    old_phone.assert_saves_go_on(phone, before.storage["saves"])

    upgraded.start()
    page.goto(f"/match/{match['id']}")
    old_phone.assert_queued_move_is_played_once(phone, zoe, match)
    expect(phone.status).to_contain_text("Léa is thinking")
