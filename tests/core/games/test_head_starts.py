"""The head start of each game that has one."""

from importlib.resources import files

import pytest

from ardoise_core import BadTerms, Match, games, read_record, record_of, verify, write_record
from ardoise_core.bots.contract import Level
from ardoise_core.coaching.hints import advice_for
from ardoise_core.coaching.review import remarks_on, review_of
from ardoise_core.engine.codec import decode, encode
from ardoise_core.engine.dice import Dice
from ardoise_core.engine.head_start import HeadStart, seat_with_head_start, with_head_start_at
from ardoise_core.engine.sentences import interface_languages
from ardoise_core.engine.sight import sight_of
from ardoise_core.games.message_secret.decoding import is_last_box
from ardoise_core.games.tresor_du_dragon import rules as dragon
from ardoise_core.games.tresor_du_dragon.monsters import Monster
from tests.support.matches import finished, played, seed, setups_of, start

WITH_HEAD_START = [game for game in games.every_game() if game.head_starts]
SENTENCE = "the cat sleeps under the table"


def helped(game, head_start="large", seat=1, **options):
    return start(game, headStart=head_start, headStartSeat=seat, **options)


def refusal_of(game, **options):
    with pytest.raises(BadTerms) as caught:
        start(game, **options)
    assert caught.value.sentence("fr") != caught.value.sentence("en")
    return caught.value.code


def movers(match, count):
    """The seats that make the next moves, each of which is the first that is listed."""
    seats = []
    for _ in range(count):
        seats.append(match.to_act[0])
        match = played(match, match.sight(seats[-1]).legal_moves[0])
    return seats


def test_every_game_but_the_architect_has_one():
    assert set(games.IDS) - {game.id for game in WITH_HEAD_START} == {"architecte"}
    assert refusal_of("architecte", headStart="small") == "UNKNOWN_FIELD"


@pytest.mark.parametrize("game", WITH_HEAD_START, ids=lambda game: game.id)
def test_the_sizes_rise_and_the_rules_pages_give_their_amounts(game):
    small, medium, large = game.head_starts
    assert small < medium < large
    for language in interface_languages():
        page = " ".join(files(game.package).joinpath(f"rules.{language}.md").read_text("utf-8").split())
        last_two = f"{medium} {'ou' if language == 'fr' else 'or'} {large}"
        assert (f"{small}, {last_two}" if small else last_two) in page
        assert len({game.describe_head_start(size, language) for size in HeadStart}) == 3


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        pytest.param(
            game, seats, id=f"{game.id}-for-{seats}", marks=pytest.mark.exhaustive if seats > 2 else ()
        )
        for game in WITH_HEAD_START
        for seats in game.seats
    ],
)
def test_bots_play_it_out_and_its_record_and_state_are_read_back(game, seats):
    match = helped(game, seat=seats - 1, **setups_of(game.id)[0] | {"seats": seats, **enough_rounds(game)})
    ended = finished(match, Level.EASY)
    assert ended.outcome.reason != "MOVE_LIMIT"
    assert verify(read_record(write_record(record_of(ended)))).outcome == ended.outcome
    assert decode(game.state_type, encode(ended.position.state)) == ended.position.state


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", WITH_HEAD_START, ids=lambda game: game.id)
def test_the_coach_advises_and_reviews_with_one(game):
    ended = finished(helped(game, **setups_of(game.id)[0] | enough_rounds(game)), Level.EASY)
    early = Match.replayed(ended.referee, ended.log[:3])
    seat = early.to_act[0]
    assert len(early.play(seat, advice_for(early.referee, early.position, seat).move).log) == 4
    review = review_of(game, remarks_on(ended.referee, ended.log), "en")
    assert all(0 < point.step <= len(ended.log) for point in review.turning_points)


def enough_rounds(game):
    return {"rounds": 4} if game.id == "pair-impair" else {}


def test_the_seat_must_exist_and_needs_a_size():
    assert refusal_of("donjon", headStart="small", headStartSeat=2) == "OUT_OF_RANGE"
    assert refusal_of("donjon", headStartSeat=1) == "HEAD_START_NEEDS_SIZE"
    assert refusal_of("donjon", headStart="huge") == "NOT_A_CHOICE"


def test_it_can_be_moved_to_another_seat_or_taken_away():
    options = helped("morpion").referee.terms.options
    assert [seat_with_head_start(with_head_start_at(seat, options)) for seat in (0, 1, None)] == [0, 1, None]
    assert with_head_start_at(0, options) == helped("morpion", seat=0).referee.terms.options
    assert with_head_start_at(None, options) == start("morpion").referee.terms.options


@pytest.mark.parametrize(
    ("game", "options", "scores"),
    [
        ("bourse-aux-lettres", {"seats": 3}, [(30, 40, 30), (30, 50, 30), (30, 58, 30)]),
        ("mots-croises", {"seats": 3}, [(0, 8, 0), (0, 16, 0), (0, 24, 0)]),
        ("donjon", {"rounds": 2}, [(0, 4), (0, 8), (0, 14)]),
        ("pair-impair", {}, [(0, 1), (0, 2), (0, 3)]),
        ("tresor-du-dragon", {}, [(0, 5), (0, 10), (0, 20)]),
        ("lettres-sup", {"seats": 3}, [(0, 5, 0), (0, 9, 0), (0, 11, 0)]),
        ("lettres-sup", {"ladder": "short"}, [(0, 2), (0, 3), (0, 4)]),
        ("lettres-sup", {"categories": ["animal", "job"]}, [(0, 1), (0, 1), (0, 1)]),
    ],
)
def test_the_seat_begins_ahead(game, options, scores):
    assert [helped(game, size.value, **options).sight().scores for size in HeadStart] == scores


def test_it_never_decides_the_match_by_itself():
    assert refusal_of("pair-impair", headStart="large", rounds=3) == "HEAD_START_NEEDS_ROUNDS"
    assert refusal_of("lettres-sup", headStart="small", categories=["job"]) == "HEAD_START_NEEDS_CLASSES"


def test_given_classes_hold_no_word_and_no_blot_for_a_stranger():
    match = helped("lettres-sup", "small")
    kept = sight_of(match.referee, match.position, 0, masked=frozenset({1})).view.pupils[1].kept
    assert [(each.text, each.mark) for each in kept] == [("", "given")] * 5


@pytest.mark.parametrize("size", [9, 12, 19])
def test_given_marks_are_apart_and_outlast_a_takeback(size):
    match = helped("morpion", size=size)
    rows = match.sight().view.rows
    assert ("".join(rows).count("O"), match.to_act) == (6, (0,))
    assert not any("OO" in row or "O.O" in row for row in rows)
    assert played(match, "A1").take_back(0).sight().view.rows == rows


@pytest.mark.parametrize("seat", [0, 1])
def test_extra_shots_come_before_the_first_turn(seat):
    match = played(helped("bataille-navale", "small", seat), "fleet random", "fleet random")
    assert movers(match, 8) == [seat] * 4 + [0, 1, 0, 1]
    assert [each.sight().view.extra_shots for each in (match, played(match, "A1"))] == [4, 3]


@pytest.mark.parametrize(("seats", "seat"), [(2, 0), (2, 1), (4, 2)])
def test_one_boat_sails_while_the_others_wait(seats, seat):
    match = helped("course-a-la-voile", "small", seat, seats=seats)
    order = movers(start("course-a-la-voile", seats=seats), seats)
    assert movers(match, 2 * seats + 4) == [*order, *[seat] * 4, *order]


@pytest.mark.parametrize(("is_closed", "gold"), [(False, 20), (True, 0)])
def test_a_new_knight_has_the_gold_again_while_the_castle_is_open(is_closed, gold):
    game = games.load("tresor-du-dragon")
    lair = dragon.Room("c1", dragon.RoomStatus.GUARDED, Monster.DRAGON, 9)
    knights = (dragon.Knight("Ada", "c1", gold=33), dragon.Knight("Bob"))
    facing = dragon.State(knights, (lair,), facing=lair, is_closed=is_closed, head_starts=(20, 0))
    fights = (
        dragon.face_monster(facing, game.parse("fight"), Dice(seed(number), ["", ""]), [])
        for number in range(20)
    )
    assert {state.knights[0].gold for state in fights if state.knights[0].fallen} == {gold}


def decoded(match, questions):
    asked = (f"ask {letter}" for letter in "ABCDEFGHI"[:questions])
    return played(match, f"message {SENTENCE}", *asked, f"guess {SENTENCE}")


@pytest.mark.parametrize(
    ("size", "questions", "scores", "winners"),
    [
        ("small", 2, (3, 3), (1,)),
        ("small", 3, (3, 4), (0,)),
        ("medium", 3, (3, 3), ()),
        ("large", 3, (3, 2), (1,)),
        ("large", 0, (3, 0), (1,)),
        ("large", 9, (3, 8), (0,)),
    ],
)
def test_free_boxes_do_not_count_and_the_small_head_start_wins_a_tie(size, questions, scores, winners):
    outcome = decoded(decoded(helped("message-secret", size, language="en"), questions), 2).outcome
    assert (outcome.scores, outcome.winners) == (scores, winners)
    assert outcome.reason == ("HEAD_START_WINS_TIE" if (size, questions) == ("small", 2) else "BOTH_FOUND")


def test_the_last_box_comes_after_the_free_ones():
    coded = played(helped("message-secret", language="en"), f"message {SENTENCE}")
    eight = played(coded, *(f"ask {letter}" for letter in "ABCDEFGH"))
    nine = played(eight, "ask I")
    assert [is_last_box(each.sight(1).view) for each in (eight, nine)] == [False, True]
    assert played(nine, "ask J").outcome.reason == "BOXES_FULL"
