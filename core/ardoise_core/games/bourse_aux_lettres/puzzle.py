"""The Bourse's puzzle: earn enough écus with the words of one rack.

The rack is the letters of one or two everyday words, and the par is what those pay. No rack of that size can
pay more, whatever the dictionary holds, so the par is proved for good. Any word that the game accepts counts.

| grade | letters | par | target |
|---|---|---|---|
| 1 | 5 or 6 | one basic word with them all | 20 écus, which several basic words of 4 letters or more pay |
| 2 | 7 | one common word with them all | 40 écus, which a common word of 6 letters pays too |
| 3 | 10 | two common words with them all | the par: several common pairs pay it, and no basic one |

A position is the words of the solution, with a space between them. A rack has only one position.
"""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from ardoise_core import wheel
from ardoise_core.bots.contract import Level, Situation
from ardoise_core.engine.errors import IllegalMove
from ardoise_core.engine.languages import Language
from ardoise_core.games.bourse_aux_lettres import bot, rules, view
from ardoise_core.games.bourse_aux_lettres.appraisal import appraiser, without
from ardoise_core.games.bourse_aux_lettres.moves import Call, Deposit, parse
from ardoise_core.games.bourse_aux_lettres.rules import LOT, Phase, payout, unreadable
from ardoise_core.puzzles.contract import Draft, Grade, Kind, Puzzle, Remark, Scene, Status
from ardoise_core.words import Tier, is_decent, vocabulary
from ardoise_core.words.pinned import context_accepting

PLAYER = 0
FIRST_TARGET, SECOND_TARGET = payout(4), payout(6)
FEWEST_EASY_WAYS = 3
"""How many basic words must each solve a puzzle of the first grade."""
FEWEST_PAIRS = 3
"""How many pairs of common words must each solve one of the third."""


@dataclass(frozen=True, slots=True)
class State:
    market: rules.State
    is_given_up: bool = False

    @property
    def rack(self) -> str:
        return self.market.racks[PLAYER]

    @property
    def purse(self) -> int:
        return self.market.purses[PLAYER]


def make(random: Random, grade: Grade, language: Language) -> Draft:
    draw = {Grade.FIRST: _first_grade, Grade.SECOND: _second_grade, Grade.THIRD: _third_grade}[grade]
    while True:
        draft = draw(random, language)
        if draft and _spells_nothing_rude(_rack_of(draft.position), language):
            return draft


def _first_grade(random: Random, language: Language) -> Draft | None:
    rack = random.choice(_words(language, Tier.BASIC, random.choice((5, 6))))
    words = appraiser(language, Tier.BASIC).words_in(rack)
    if sum(payout(len(word)) >= FIRST_TARGET for word in words) < FEWEST_EASY_WAYS:
        return None
    return Draft(words[0], payout(len(rack)), FIRST_TARGET)


def _second_grade(random: Random, language: Language) -> Draft | None:
    rack = random.choice(_words(language, Tier.COMMON, 7))
    words = appraiser(language, Tier.COMMON).words_in(rack)
    if not any(payout(len(word)) == SECOND_TARGET for word in words):
        return None
    return Draft(words[0], payout(len(rack)), SECOND_TARGET)


def _third_grade(random: Random, language: Language) -> Draft | None:
    lengths = random.choice(((5, 5), (6, 4)))
    rack = "".join(random.choice(_words(language, Tier.COMMON, length)) for length in lengths)
    par = sum(map(payout, lengths))
    if appraiser(language, Tier.BASIC).cash(rack)[0] >= par:
        return None
    words = appraiser(language, Tier.COMMON).words_in(rack)
    by_letters = {unreadable(word): word for word in words}
    rests = ((word, by_letters.get(unreadable(without(rack, word)))) for word in words)
    pairs = [f"{word} {rest}" for word, rest in rests if rest]
    # Each pair is listed in both orders.
    return Draft(pairs[0], par, par) if len(pairs) >= 2 * FEWEST_PAIRS else None


@cache
def _words(language: Language, tier: Tier, length: int) -> tuple[str, ...]:
    return vocabulary(language, tier).matching("." * length)


def _rack_of(position: str) -> str:
    return unreadable(position.replace(" ", ""))


def _spells_nothing_rude(rack: str, language: Language) -> bool:
    runs = (rack[start:end] for start in range(len(rack)) for end in range(start + LOT, len(rack) + 1))
    return all(is_decent(language, run) for run in runs)


def goal(puzzle: Puzzle) -> Remark:
    keys = {Grade.FIRST: "GOAL_SHORT_WORD", Grade.SECOND: "GOAL_LONG_WORD", Grade.THIRD: "GOAL_TWO_WORDS"}
    return Remark.of(keys[puzzle.grade], target=puzzle.target, letters=len(_rack_of(puzzle.position)))


def start(puzzle: Puzzle) -> State:
    market = rules.State(
        wheel.Wheel(puzzle.language),
        purses=(0, 0),
        racks=(_rack_of(puzzle.position), ""),
        phase=Phase.BOUGHT,
        decent_words=True,
    )
    return State(market)


def play(puzzle: Puzzle, state: State, text: str) -> list[State]:
    move = parse(text)
    if move is Call.DONE:
        return [replace(state, is_given_up=True)]
    if not isinstance(move, Deposit):
        raise IllegalMove("PUZZLE_WORDS_ONLY")
    return [State(rules.apply(state.market, PLAYER, move, context_accepting(puzzle.position.split())).state)]


def show(puzzle: Puzzle, state: State) -> Scene:
    status, remark = _verdict(puzzle, state)
    shown = replace(
        view.view(state.market, PLAYER), goal=puzzle.target, rack_size=len(_rack_of(puzzle.position))
    )
    return Scene(shown, (Call.DONE.value,), state.purse, status, remark, scores=state.market.purses)


def _verdict(puzzle: Puzzle, state: State) -> tuple[Status, Remark | None]:
    words, deal = puzzle.position.split(), state.market.last_deal
    if state.purse >= puzzle.par:
        return Status.SOLVED, Remark.of("BEST", ecus=state.purse)
    if state.purse >= puzzle.target:
        return Status.SOLVED, Remark.of("ENOUGH", ecus=state.purse, word=words[0], par=puzzle.par)
    is_out_of_reach = state.purse + payout(len(state.rack)) < puzzle.target
    if state.is_given_up or is_out_of_reach:
        missed = Remark.of(
            "MISSED" if deal else "GAVE_UP",
            ecus=state.purse,
            target=puzzle.target,
            length=len(words[0]),
            beginning=words[0][:2],
        )
        return Status.FAILED, missed
    if deal is None:
        return Status.PLAYING, None
    return Status.PLAYING, Remark.of(
        "GO_ON", word=deal.letters, ecus=deal.ecus, missing=puzzle.target - state.purse
    )


def solution(puzzle: Puzzle) -> list[str]:
    return [str(Deposit(word)) for word in puzzle.position.split()]


def bot_move(puzzle: Puzzle, state: State, level: Level, random: Random) -> str:
    """The game's bot sells its letters when it sees no word. Here it stops instead."""
    scene = show(puzzle, state)
    move = bot.choose(Situation(PLAYER, scene.view, scene.legal_moves, level, random)).move
    return move if isinstance(parse(move), Deposit) else Call.DONE.value


KIND = Kind(
    is_proved=True,
    make=make,
    goal=goal,
    start=start,
    play=play,
    show=show,
    solution=solution,
    bot_move=bot_move,
)
