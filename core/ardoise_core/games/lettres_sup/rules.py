"""The rules of Lettres sup': draw a letter, write, stop, mark."""

from dataclasses import replace

from ardoise_core import wheel
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.errors import BadTerms, IllegalMove
from ardoise_core.engine.game import Context, Outcome, Step, Whisper, best_seats
from ardoise_core.engine.head_start import (
    Amounts,
    head_start_of,
)
from ardoise_core.games.lettres_sup import events, voting
from ardoise_core.games.lettres_sup.ladder import (
    LADDER,
    SCHOOL_CATEGORIES,
    SHORT_LENGTH,
    Ladder,
    Place,
    ladder_of,
    shuffled,
)
from ardoise_core.games.lettres_sup.marking import DISPUTABLE, Answer, Mark, checked, classes_passed, marked
from ardoise_core.games.lettres_sup.moves import Accept, Move, SheetMove, Verb, Word
from ardoise_core.games.lettres_sup.state import Call, LadderKind, Marking, Options, Phase, Sheet, State

MOST_WRITES = 200
"""For one player and one letter. The move limit does not count writes, so they need their own."""
HEAD_STARTS = Amounts(5, 9, 11)
"""Classes that are passed from the start, out of twelve."""


def setup(options: Options, seats: int, dice: Dice) -> State:
    categories = tuple(map(str, options.categories or SCHOOL_CATEGORIES))
    if options.ladder is LadderKind.SHORT:
        categories = categories[:SHORT_LENGTH]
    elif options.ladder is LadderKind.SHUFFLED:
        categories = shuffled(categories, dice)
    return State(
        options,
        wheel.Wheel(options.language),
        sheets=tuple(
            first_sheet(ladder_of(categories), head_start_of(seat, options, HEAD_STARTS))
            for seat in range(seats)
        ),
        categories=() if categories == SCHOOL_CATEGORIES else categories,
    )


def first_sheet(ladder: Ladder, head_start: int) -> Sheet:
    """A shorter ladder gives the same share of its classes, rounded down, but at least one."""
    if not head_start:
        return Sheet()
    if len(ladder.classes) < 2:
        raise BadTerms("HEAD_START_NEEDS_CLASSES")
    classes = max(1, head_start * len(ladder.classes) // len(LADDER))
    given = (place for place in ladder.places if ladder.classes_below(place) < classes)
    return Sheet(kept=tuple(Answer(place, "", Mark.GIVEN, "") for place in given))


def stage(state: State) -> Phase:
    """Stop leaves the other players' turns as they were, so that words already on their way still count."""
    return Phase.WRITING if state.phase is Phase.CLOSING else state.phase


def legal(state: State, seat: int) -> list[Move]:
    sheet = state.sheets[seat]
    if state.phase is Phase.DRAWING:
        return [*wheel.legal(state.wheel)]
    if state.phase is Phase.MARKING and state.is_for_two:
        return [*map(Accept, refused_places(state, 1 - seat)), SheetMove(Verb.DONE)]
    if state.phase is Phase.MARKING:
        return [*voting.legal_votes(state, seat), SheetMove(Verb.DONE), SheetMove(Verb.ABSTAIN)]
    if state.phase is Phase.CLOSING:
        return [SheetMove(Verb.DONE)]
    if sheet.opened_at is None:
        return [SheetMove(Verb.START)]
    return [SheetMove(Verb.STOP)] if sheet.call else [SheetMove(Verb.STOP), SheetMove(Verb.PASS)]


def apply(state: State, seat: int, move: Move, context: Context) -> Step[State]:
    if isinstance(move, wheel.WheelMove):
        if state.phase is not Phase.DRAWING:
            raise IllegalMove("LETTER_ALREADY_DRAWN")
        return draw(state, seat, move, context)
    if state.phase is Phase.DRAWING:
        raise IllegalMove("NO_LETTER_YET")
    if state.phase is Phase.MARKING:
        return _mark(state, seat, move, context.elapsed)
    if isinstance(move, Accept) or move.verb is Verb.ABSTAIN:
        raise IllegalMove("NOT_MARKED_YET")
    if move.verb is Verb.START:
        return start(state, seat, context.elapsed)
    if state.sheets[seat].opened_at is None:
        raise IllegalMove("SHEET_NOT_OPEN")
    for word in move.words:
        _require_cell(state.ladder, word.place)
    sheet = with_words(state.sheets[seat], move.words)
    if move.verb is Verb.WRITE:
        return write(state, seat, sheet, move.words)
    if state.phase is Phase.CLOSING:
        # A `stop` or a `pass` sent before another's Stop arrived only hands the sheet in.
        return _hand_in(state, seat, sheet, context)
    if move.verb is Verb.DONE:
        raise IllegalMove("NOBODY_STOPPED")
    return call(state, seat, sheet, Call(move.verb), context)


def draw(state: State, seat: int, move: wheel.WheelMove, context: Context) -> Step[State]:
    turned = wheel.turn(state.wheel, move, context.dice)
    state = replace(state, wheel=turned, since=context.elapsed)
    if turned.roll is not None and turned.awaits_letter:
        return Step(state, (events.LandedOnPlus(seat, turned.roll),))
    opened_at = context.elapsed if state.is_race else None
    sheets = tuple(Sheet(sheet.kept, opened_at=opened_at) for sheet in state.sheets)
    drawn = events.LetterDrawn(seat, turned.letter if state.is_race else None)
    return Step(replace(state, phase=Phase.WRITING, sheets=sheets), (drawn,))


def start(state: State, seat: int, elapsed: int) -> Step[State]:
    sheet = state.sheets[seat]
    if sheet.opened_at is not None:
        raise IllegalMove("SHEET_ALREADY_OPEN")
    shown = Whisper(seat, events.LetterShown(_letter(state)))
    return Step(state.with_sheet(seat, replace(sheet, opened_at=elapsed)), (events.Started(seat), shown))


def _require_cell(ladder: Ladder, place: Place) -> None:
    if place in ladder:
        return
    name, classes = LADDER[place.rung].name, [each.name for each in ladder.classes]
    if name not in classes:
        raise IllegalMove("NOT_ON_THIS_LADDER", name=name, classes=classes)
    raise IllegalMove("NO_SUCH_CELL", name=name, number=place.number)


def with_words(sheet: Sheet, words: tuple[Word, ...]) -> Sheet:
    if not words:
        return sheet
    if words[0].place.rung < classes_passed(sheet.kept):
        raise IllegalMove("CLASS_ALREADY_PASSED", name=LADDER[words[0].place.rung].name)
    cells = {word.place: word for word in (*sheet.words, *words)}
    return replace(sheet, words=tuple(cells[place] for place in sorted(cells) if cells[place].text))


def write(state: State, seat: int, sheet: Sheet, words: tuple[Word, ...]) -> Step[State]:
    if sheet.writes >= MOST_WRITES:
        raise IllegalMove("TOO_MANY_WRITES", most=MOST_WRITES)
    state = state.with_sheet(seat, replace(sheet, writes=sheet.writes + 1))
    return Step(state, (Whisper(seat, events.Wrote(words)),), advances=False)


def call(state: State, seat: int, sheet: Sheet, called: Call, context: Context) -> Step[State]:
    """Stop or pass. In a race, a player who passes may go on writing until more than half have passed."""
    if called is sheet.call:
        raise IllegalMove("ALREADY_PASSED")
    is_stop = called is Call.STOP
    took = context.elapsed - (sheet.opened_at or 0)
    state = state.with_sheet(
        seat, replace(sheet, call=called, took=took, is_handed_in=is_stop or not state.is_race)
    )
    event = events.Stopped(seat) if is_stop else events.Passed(seat)
    calls = sum(each.call is not None for each in state.sheets)
    if state.is_race and is_stop:
        return _close(state, seat, context, event)
    if calls == len(state.sheets):
        return show(state, context, event)
    if state.is_race and 2 * calls > len(state.sheets):
        return _close(state, seat, context, event)
    return Step(state, (event,), advances=not state.is_race)


def _close(state: State, caller: int, context: Context, event: object) -> Step[State]:
    """Pens down. The others have a moment to send what they had typed."""
    state = state.with_sheet(caller, replace(state.sheets[caller], is_handed_in=True))
    others = tuple(seat for seat in state.seats if seat != caller)
    return Step(replace(state, phase=Phase.CLOSING, since=context.elapsed), (event,), interrupts=others)


def _hand_in(state: State, seat: int, sheet: Sheet, context: Context) -> Step[State]:
    state = state.with_sheet(seat, replace(sheet, is_handed_in=True))
    if all(each.is_handed_in for each in state.sheets):
        return show(state, context)
    return Step(state, (events.HandedIn(seat),))


def show(state: State, context: Context, *before: object) -> Step[State]:
    """The sheets are shown and marked. Whoever has another's refused word to look at may accept it."""
    letter, language, ladder = _letter(state), state.options.language, state.ladder
    marking = Marking(
        letter,
        tuple(
            marked(
                sheet.kept,
                [checked(word, letter, language, context.check, ladder) for word in sheet.words],
                has_stopped_blank=sheet.call is Call.STOP and not sheet.words,
                ladder=ladder,
            )
            for sheet in state.sheets
        ),
    )
    sheets = tuple(replace(sheet, words=(), is_handed_in=True) for sheet in state.sheets)
    state = replace(state, phase=Phase.MARKING, since=context.elapsed, sheets=sheets, marking=marking)
    authors = {seat for seat in state.seats if refused_places(state, seat)}
    markers = tuple(seat for seat in state.seats if authors - {seat})
    ballots = () if state.is_for_two else voting.ballots_for(marking)
    return settle(replace(state, markers=markers, ballots=ballots), *before, events.SheetsShown(marking))


def refused_places(state: State, author: int) -> list[Place]:
    return [answer.place for answer in _marking(state).sheets[author].answers if answer.mark in DISPUTABLE]


def _mark(state: State, seat: int, move: SheetMove | Accept, elapsed: int) -> Step[State]:
    """Between two the opponent decides alone. Three or more vote."""
    is_for_a_vote = move.author is not None if isinstance(move, Accept) else move.verb is Verb.ABSTAIN
    if state.is_for_two and is_for_a_vote:
        raise IllegalMove("NO_VOTE_FOR_TWO")
    if isinstance(move, Accept):
        return accept(state, seat, move.place) if state.is_for_two else voting.vote(state, seat, move)
    if move.words or move.verb not in (Verb.DONE, Verb.ABSTAIN):
        raise IllegalMove("SHEETS_HANDED_IN")
    if state.is_for_two:
        return settle(state.without_marker(seat), events.Agreed(seat))
    finished = voting.finish(state, seat, move.verb, elapsed)
    return settle(finished.state, *finished.events)


def accept(state: State, seat: int, place: Place) -> Step[State]:
    author = 1 - seat
    if place not in refused_places(state, author):
        raise IllegalMove("NOTHING_TO_ACCEPT", place=place)
    return Step(state.with_accepted(author, place), (events.Accepted(seat, place),), advances=False)


def settle(state: State, *before: object) -> Step[State]:
    """Once nobody has a word left to accept, the classes passed are kept and the rest is wiped."""
    if state.markers:
        return Step(state, before)
    ladder, sheets = state.ladder, []
    for sheet, marks in zip(state.sheets, _marking(state).sheets, strict=True):
        kept = (each for each in sheet.kept + marks.answers if ladder.classes_below(each.place) < marks.after)
        sheets.append(replace(sheet, kept=tuple(kept)))
    classes = tuple(classes_passed(sheet.kept) for sheet in sheets)
    phase = Phase.OVER if len(ladder.classes) in classes else Phase.DRAWING
    state = replace(state, phase=phase, drawer=next_drawer(state), sheets=tuple(sheets))
    return Step(state, (*before, events.MarksFinal(classes)))


def next_drawer(state: State) -> int:
    """Whoever called Stop, or the quickest of those who did in `turns`. If nobody did, the next seat."""
    seats = state.seats_from_drawer
    stoppers = [seat for seat in seats if state.sheets[seat].call is Call.STOP]
    return min(stoppers, key=lambda seat: state.sheets[seat].took, default=seats[1])


def scores(state: State) -> tuple[int, ...]:
    return tuple(classes_passed(sheet.kept) for sheet in state.sheets)


def outcome(state: State) -> Outcome | None:
    if state.phase is not Phase.OVER:
        return None
    return Outcome(scores(state), best_seats(scores(state)), "BAC_PASSED")


def _letter(state: State) -> str:
    assert state.wheel.letter is not None
    return state.wheel.letter


def _marking(state: State) -> Marking:
    assert state.marking is not None
    return state.marking
