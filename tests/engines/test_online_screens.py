"""Groups, tournaments, the account and the host's page, filled with long names, on the smallest phone."""

import pytest

from tests.engines.comparison import PAINTED
from tests.engines.test_screens import PITFALLS, SMALLEST_PHONE
from tests.support.clients import Rest
from tests.support.ratings import won_in_full
from tests.support.servers import ADMIN_TOKEN

NAMES = "Marie-Charlotte", "Jean-Baptiste", "Maximilien", "Alexandrine"

SIGN_IN = """(player) => {
    localStorage["ardoise/player"] = JSON.stringify(player);
    dispatchEvent(new StorageEvent("storage", { key: "ardoise/player" }));
}"""

# Words of up to eleven letters. Links and ids may be broken anywhere.
BROKEN_WORDS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const [word, broken] = [document.createRange(), []];
    while (texts.nextNode()) {
        for (const { 0: letters, index } of texts.currentNode.data.matchAll(/\\S+/g)) {
            if (!/^\\p{L}{2,11}$/u.test(letters)) continue;
            word.setStart(texts.currentNode, index);
            word.setEnd(texts.currentNode, index + letters.length);
            const tops = [...word.getClientRects()].filter(({ width }) => width).map(({ top }) => top);
            if (tops.at(-1) > tops[0] + 4) broken.push(`a word is broken: ${letters}`);
        }
    }
    return broken;
}"""


class School:
    """A group with a round robin and a knockout in play, a rated match, a report and a bot."""

    def __init__(self, url):
        self.host, *others = self.members = [Rest(url, name) for name in NAMES]
        self.group = self.host.do("createGroup", name="CM2 de Madame Delacroix")
        for member in others:
            member.do("joinGroup", code=self.group["code"])
        self.round_robin = self.start_tournament("round-robin", others)
        self.knockout = self.start_tournament("knockout", others)
        match = won_in_full(self.host, others[0])
        self.host.do("report", playerId=others[0].id, reason="cheating", matchId=match["id"])
        bot = Rest(url, token=Rest(url, None).do("createPlayer", name="Hasard", isProgram=True)["token"])
        bot.do("askToBeListed", games=["morpion"])
        Rest(url, token=ADMIN_TOKEN).do("adminApproveBot", playerId=bot.id)

    def start_tournament(self, format_, players):
        made = self.host.do("createTournament", groupId=self.group["id"], game="morpion", format=format_)
        for player in players:
            player.do("joinTournament", id=made["id"])
        return self.host.do("startTournament", id=made["id"])["id"]


@pytest.fixture(scope="module")
def school(service):
    return School(service.url)


def tour(phone, school):
    """Shows each screen in turn, and names it."""
    page, group = phone.page, school.group

    def visit(path, landmark):
        phone.visit(path)
        page.locator(landmark).first.wait_for()
        return path

    def tap(control, landmark):
        control.first.tap()
        page.locator(landmark).first.wait_for()
        return f"{landmark} at {page.url}"

    yield visit("/privacy", ".privacy dl")
    yield visit("/welcome", "form")
    yield visit(f"/g/{group['code']}", "form .side-note")
    page.evaluate(SIGN_IN, {"name": NAMES[0], "token": school.host.token})
    yield visit(f"/groups/{group['id']}", ".standings-table")
    yield tap(phone.button("Make a tournament"), "dialog select")
    phone.press("Close")
    yield visit(f"/tournament/{school.round_robin}", ".tournament-page .standings-table")
    yield tap(page.get_by_role("radio", name="Table", exact=True), ".cross-table")
    yield visit(f"/tournament/{school.knockout}", ".bracket")
    yield visit(f"/screen/{group['id']}?tournament={school.knockout}", ".live-seats")
    yield visit("/account", ".token-row")
    yield visit("/history", ".match-row")
    yield visit("/opponents", ".number-table")
    yield tap(page.locator(".report-flag"), "dialog .stack .button")
    phone.press("Close")
    yield visit("/profile", ".results-table")
    yield visit("/ratings", ".number-table")
    yield visit("/bots", ".bot-card")
    yield visit("/bots/ladder", ".bot-ladder")
    yield visit("/admin", "[type=password]")
    page.locator("[type=password]").fill(ADMIN_TOKEN)
    page.keyboard.press("Enter")
    page.locator(".admin .card footer").first.wait_for()
    yield "/admin/reports"
    yield visit("/admin/players", "[role=search]")
    yield visit("/admin/bots", ".admin .choice")
    yield visit("/admin/words", ".admin select")
    yield visit("/admin/figures", ".admin-totals")
    yield visit("/admin/log", ".admin li.card")


def faults_on_tour(phone, school, *checks):
    page = phone.page
    page.set_viewport_size(SMALLEST_PHONE)
    faults = []
    for screen in tour(phone, school):
        page.evaluate(PAINTED)
        found = phone.overflows() + [fault for check in checks for fault in page.evaluate(check)]
        faults += [f"{screen}: {fault}" for fault in found]
    return "\n".join(faults)


def test_no_screen_spills_breaks_a_word_or_falls_into_a_pitfall_of_safari(still_phone, school):
    faults = faults_on_tour(still_phone, school, PITFALLS, BROKEN_WORDS)
    assert not faults, faults


def test_with_text_at_200_percent_no_screen_spills_or_breaks_a_word(chromium, school):
    chromium.double_the_text()
    faults = faults_on_tour(chromium, school, BROKEN_WORDS)
    assert not faults, faults
