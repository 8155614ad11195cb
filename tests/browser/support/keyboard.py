"""Each game's moves, made with Tab, the arrows, Enter and letters, and nothing else."""

import re

from playwright.sync_api import expect

from ardoise_core.engine.codec import encode
from ardoise_core.engine.notation import fold

MOST_TABS = 40
HAS_FOCUS = "(part) => part.contains(document.activeElement)"
SIDES = {"N": "north", "E": "east", "S": "south", "W": "west", "U": "up", "D": "down"}
POINTS = {"NE": "north-east", "SE": "south-east", "SW": "south-west", "NW": "north-west", **SIDES}


class KeyboardPlayer:
    def __init__(self, phone):
        self.phone = phone
        self.page = phone.page
        self.keyboard = phone.page.keyboard

    def reach(self, part):
        expect(part).to_be_visible()
        handle = part.element_handle()
        for _ in range(MOST_TABS):
            if handle.evaluate(HAS_FOCUS):
                return
            self.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {part}")

    def use(self, control):
        expect(control).to_be_enabled()
        self.reach(control)
        self.keyboard.press("Enter")

    def press(self, name):
        self.use(self.phone.button(name))

    def type_move(self, text):
        self.press("Menu")
        self.reach(self.page.get_by_label("Type a move"))
        self.keyboard.type(f"{text}\n")

    def go_to(self, cell):
        self.reach(self.page.get_by_role("grid"))
        here = self.page.evaluate("document.activeElement.dataset.cell")
        across, down = ord(cell[0]) - ord(here[0]), int(cell[1:]) - int(here[1:])
        for key, count in {"Right": across, "Left": -across, "Down": down, "Up": -down}.items():
            for _ in range(count):
                self.keyboard.press(f"Arrow{key}")

    def pick(self, cell):
        self.go_to(cell)
        self.keyboard.press("Enter")

    def play(self, match, entry):
        gesture = getattr(self, match.referee.terms.game.replace("-", "_"))
        gesture(entry.move, encode(match.sight(entry.seat).view))

    def morpion(self, move, view):
        self.pick(move)

    pair_impair = morpion

    def bataille_navale(self, move, view):
        if not move.startswith("fleet"):
            self.pick(move)
            return
        ship = next(cell for cell, content in self.phone.cells().items() if content)
        self.pick(ship)
        expect(self.phone.cell(ship)).to_have_accessible_name(f"{ship}, chosen ship")
        self.press("Shuffle")
        self.press("Ready!")

    def mots_croises(self, move, view):
        if move == "pass":
            self.press("Pass")
            self.use(self.phone.dialog.get_by_role("button", name="Pass"))
            return
        for cell, letter in re.findall(r"(\w+)=(\w)", move):
            self.go_to(cell)
            self.keyboard.type(letter)
        self.keyboard.press("Enter")

    def architecte(self, move, view):
        turn = next(turn for turn in view["choices"] if turn["move"] == move)
        element = turn["element"]
        build = self.phone.button(f"{element['kind']} {SIDES[element['direction']]}")
        walk = [self.page.locator(f"[data-room={turn['destination']}]")] if "go" in move else []
        for control in [*walk, build] if move.startswith("go") else [build, *walk]:
            self.use(control)
        self.press("Confirm")

    def course_a_la_voile(self, move, view):
        if move == "stay":
            if self.phone.button("Stay").is_visible():
                self.press("Stay")
            self.press("Wait here")
            return
        route = next(route for route in view["routes"] if route["move"] == move)
        self.pick(route["bow"])
        forecast = self.page.locator(".regatta-next")
        for _ in POINTS:
            if f"heading {POINTS[route['heading']]}." not in forecast.text_content():
                self.press("Change heading")
        self.press(re.compile("Go!|Start here"))

    def donjon(self, move, view):
        cell, degrees = move.split()
        for _ in range(1 + int(degrees) // 90):
            self.pick(cell)
        self.press(f"Place on {cell}")

    def tresor_du_dragon(self, move, view):
        verb, _, rest = move.partition(" ")
        if verb == "go":
            self.use(self.page.locator(f"[data-place={rest}]"))
            return
        self.press({"knight": rest, "buy": re.compile(f"^Buy .* {rest}")}.get(verb, verb.capitalize()))

    def wheel(self, verb, rest):
        if verb == "letter":
            self.use(self.page.locator(".wheel-letters").get_by_role("button", name=rest))
            return
        self.press(f"Start from + number {rest}" if rest else "Spin the wheel")

    def bourse_aux_lettres(self, move, view):
        verb, _, rest = move.partition(" ")
        if verb in ("spin", "letter"):
            self.wheel(verb, rest)
        elif verb == "bid":
            for _ in range(view["offer"]["ecus"] + 1, int(rest)):
                self.press("Bid more")
            self.press(f"Bid {rest}")
        elif verb in ("word", "sell"):
            for letter in rest:
                self.use(self.page.get_by_role("button", name=letter, exact=True, pressed=False).first)
            self.press(re.compile("^Deposit" if verb == "word" else "^Sell"))
        else:
            self.press({"pass": "Pass", "done": "Keep my letters"}[verb])

    def lettres_sup(self, move, view):
        verb, _, rest = move.partition(" ")
        if verb in ("spin", "letter"):
            self.wheel(verb, rest)
            return
        for place, word in re.findall(r"(\w+ \d) ([^;]+)", rest):
            self.reach(self.page.locator(f"input[data-place='{place}']"))
            self.keyboard.type(word)
        if verb == "write":
            self.keyboard.press("Enter")
            return
        names = {"start": "See the letter and write", "done": "Done marking", "stop": "Stop!", "pass": "Pass"}
        self.press(names[verb])

    def message_secret(self, move, view):
        verb, _, rest = move.partition(" ")
        if verb == "message":
            self.reach(self.page.get_by_role("textbox"))
            self.keyboard.type(f"{rest}\n")
        elif verb == "ask":
            self.press("Ask")
            self.use(self.phone.dialog.get_by_role("button", name=rest, exact=True))
            self.press(f"Ask for {rest}")
        else:
            signs = [sign for word in view["ciphers"][-1]["words"] for sign in word["signs"]]
            letters = zip(signs, fold(rest).replace(" ", ""), strict=True)
            blanks = {sign["symbol"]: letter for sign, letter in letters if sign["text"] is None}
            self.keyboard.type("".join(blanks.values()))
            self.press("Propose")
            self.press("Yes, propose it")
