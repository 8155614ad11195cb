"""What Safari and Firefox would do otherwise than Chromium on the screens around the boards."""

import re

from ardoise_core import games
from tests.browser.support.accounts import token_of
from tests.browser.support.positions import open_position, position_before, positions, sample_moves
from tests.engines.comparison import PAINTED
from tests.support.clients import Rest
from tests.support.matches import played, start

SMALLEST_PHONE = {"width": 320, "height": 568}

PITFALLS = """() => {
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const fields = shown("textarea, select, input:is(:not([type]), [type=text])");
    const pen = document.createElement("canvas").getContext("2d");

    function cutsOffTails(part) {
        const style = getComputedStyle(part);
        const isClipped = style.textOverflow === "ellipsis" && style.overflowY !== "visible";
        if (!isClipped || part.matches("input")) return false;
        const text = document.createRange();
        text.selectNodeContents(part);
        pen.font = `${style.fontSize} ${style.fontFamily}`;
        const { fontBoundingBoxDescent, actualBoundingBoxDescent } = pen.measureText("gjpqy");
        const tails = text.getBoundingClientRect().bottom - fontBoundingBoxDescent + actualBoundingBoxDescent;
        const isOneLine = part.offsetHeight < 2 * parseFloat(style.fontSize);
        return isOneLine && tails > part.getBoundingClientRect().bottom + 1;
    }

    const pitfalls = {
        "iOS zooms in on a field whose text is under 16 px":
            fields.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16),
        "iOS corrects what is typed in a field that wants no spelling check":
            fields.filter((field) => field.matches("[spellcheck=false]:not([autocorrect=off])")),
        "iOS zooms on a double tap":
            shown("button, a, summary, label")
                .filter((part) => getComputedStyle(part).touchAction === "auto"),
        "WebKit clips an svg that has round corners": shown("svg").filter((part) => {
            const { overflowX, borderTopLeftRadius } = getComputedStyle(part);
            return overflowX === "visible" && borderTopLeftRadius !== "0px";
        }),
        "WebKit stretches an svg that has no width": shown("main svg:not(svg *)")
            .filter((part) => part.getBoundingClientRect().right > innerWidth + 1),
        "WebKit paints a select in its own colours":
            shown("select").filter((field) => getComputedStyle(field).appearance !== "none"),
        "the tails of letters are cut off": shown("main :not(svg *, [inert] *)").filter(cutsOffTails),
    };
    return Object.entries(pitfalls).flatMap(([pitfall, parts]) =>
        parts.slice(0, 2).map((part) => `${pitfall}: ${part.outerHTML.slice(0, 100)}`));
}"""


def large_table(phone, service):
    """Eight seats with time banks, from the waiting room to the result."""
    page = phone.page
    host = Rest(service.url, token=token_of(phone))
    guests = [Rest(service.url, f"Marie-Charlotte {number}") for number in range(7)]
    match = host.create("lettres-sup", ("me", *["open"] * 7), terms={"bankSeconds": 259_200}, pace="turns")
    for guest in guests[:4]:
        guest.join(match["code"])
    phone.visit(f"/match/{match['id']}")
    phone.button("Start without waiting").wait_for()
    yield "a waiting room for eight"
    for guest in guests[4:]:
        guest.join(match["code"])
    page.locator(".bank-clock").wait_for()
    yield "eight banks"
    for guest in guests:
        guest.resign(match)
    page.locator(".ranking").wait_for()
    yield "a ranking of eight"


def house_rules(phone):
    helped = start("mots-croises", seats=3, language="en", appeals=True, headStart="large")
    appealed = played(helped, "ask D4=Q E4=Z")
    open_position(phone, appealed, only_human=appealed.to_act[0])
    phone.button("No opinion").wait_for()
    yield "a head start and an appeal"


def quick_pairing(phone):
    phone.visit("/lobby")
    phone.press(re.compile("1 minute a move"))
    phone.button("Stop looking").wait_for()
    yield "the wait for a player"
    open_position(phone, positions("morpion")[4])
    phone.page.locator(".seek-bar").wait_for()
    yield "the bar of quick pairing"
    phone.press("Stop")
    phone.page.until(lambda: not phone.page.locator(".seek-bar").count(), "the search has stopped")


def tour(phone, service):
    """Shows each screen in turn, and names it."""
    page = phone.page

    def visit(path, landmark="main h1"):
        phone.visit(path)
        page.locator(landmark).wait_for()
        return path

    for path in (
        "/",
        "/about",
        "/dictionaries",
        "/saves",
        "/puzzles",
        "/progress",
        "/recover",
        "/link",
        "/join",
    ):
        yield visit(path)

    bob = Rest(service.url, "Bob")
    match = bob.create("morpion")
    yield visit(f"/join/{match['code']}", "main .cover-art")
    page.get_by_label("Your name").fill("Peggy")
    phone.press("Join")
    phone.press("Menu")
    yield "the menu of an online match"
    for name in ("inbox", "lobby", "bots", "history", "opponents", "ratings", "profile", "groups", "account"):
        yield visit(f"/{name}")
    yield from large_table(phone, service)
    yield from house_rules(phone)
    yield from quick_pairing(phone)

    visit("/new/lettres-sup", "form")
    page.get_by_text("Options", exact=True).tap()
    for mode in ("A bot", "On this device", "Online"):
        page.get_by_role("radio", name=mode).tap()
        yield f"the form for {mode}"
    phone.press("Invite")
    page.locator(".qr path[d]").wait_for()
    yield "the invitation"

    for game in games.IDS:
        match, entry = sample_moves(game)[-1]
        open_position(phone, match, only_human=entry.seat)
        yield game
    for game, move in [("message-secret", "message"), ("tresor-du-dragon", "knight")]:
        match = position_before(game, move)
        open_position(phone, match, only_human=match.to_act[0])
        yield f"{game}, {move}"
    phone.press("How to play")
    phone.dialog.locator("figure").wait_for()
    yield "the rules"
    yield visit("/", ".unfinished a")


def test_on_the_smallest_phone_no_screen_spills_or_falls_into_a_pitfall_of_safari(still_phone, service):
    page = still_phone.page
    page.set_viewport_size(SMALLEST_PHONE)
    faults = []
    for screen in tour(still_phone, service):
        page.evaluate(PAINTED)
        faults += [f"{screen}: {fault}" for fault in still_phone.overflows() + page.evaluate(PITFALLS)]
    assert not faults, "\n".join(faults)


def test_a_zoomed_grid_is_panned_by_dragging_and_the_drag_plays_nothing(still_phone):
    phone = still_phone
    open_position(phone, positions("morpion")[0], only_human=0)
    cells = phone.cells()
    phone.press("Zoom in")
    origin, goal = phone.cell("G7").point(), phone.cell("F6").point()
    phone.page.trace([origin, goal])
    phone.page.until(lambda: phone.cell("G7").point() != origin, "the grid has moved")
    assert max(abs(one - other) for one, other in zip(phone.cell("G7").point(), goal, strict=True)) <= 2
    assert phone.cells() == cells
    assert phone.page.locator("[aria-selected=true]").count() == 0
