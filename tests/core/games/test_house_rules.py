"""The house rules of the Bourse and the crosswords: conjugated verbs, and appeals to the other players."""

from dataclasses import replace
from functools import cache
from itertools import cycle
from random import Random

import pytest

from ardoise_core import Language, Refusal, games, read_record, record_of, verify, write_record
from ardoise_core.bots.contract import Level, bot_move
from ardoise_core.coaching.hints import advice_for
from ardoise_core.coaching.review import reel_of, remarks_on
from ardoise_core.engine.codec import decode, dump_json, encode
from ardoise_core.engine.log import Bank
from ardoise_core.engine.masking import masked_log, masked_position, other_seats
from ardoise_core.engine.overruled import overruled_words
from ardoise_core.engine.sight import history_of, sight_of
from ardoise_core.engine.verdicts import Finding, OverruledWord
from ardoise_core.puzzles.retry import Retry
from ardoise_core.words import Amendment, Amendments, Tier, amended, is_decent, judge, vocabulary
from ardoise_core.words.verbs import known_words
from tests.support.free_text import ended
from tests.support.matches import played, playouts, refusal, samples_of, start

BOURSE, CROSSWORDS = "bourse-aux-lettres", "mots-croises"
ASK = {BOURSE: "ask word ZUK", CROSSWORDS: "ask D4=Z E4=K"}
both_games = pytest.mark.parametrize("game_id", [BOURSE, CROSSWORDS])


def table(game_id, rack="ZUKATE", **terms):
    """Seat 0 is to play, in English and with appeals."""
    match = start(game_id, **{"language": "en", "appeals": True, **terms})
    if game_id == CROSSWORDS:
        return match
    state = match.position.state
    return replace(
        match, position=replace(match.position, state=replace(state, racks=(rack, *state.racks[1:])))
    )


def gains(match, game_id):
    return match.sight().scores[0] - (30 if game_id == BOURSE else 0)


@pytest.mark.parametrize(
    ("game_id", "move", "gain"), [(BOURSE, "word ATE", 10), (CROSSWORDS, "D4=I E4=S", 2)]
)
def test_a_conjugated_verb_counts_only_under_its_option(game_id, move, gain):
    assert refusal(table(game_id), move).code == "WORD_CONJUGATED"
    match = table(game_id, conjugatedVerbs=True)
    assert gains(played(match, move), game_id) == gain
    assert refusal(match, f"ask {move}").code == "NOTHING_TO_APPEAL"
    assert refusal(match, ASK[game_id].removeprefix("ask ")).code in ("WORD_UNKNOWN", "WORD_ABBREVIATION")


@pytest.mark.parametrize(("language", "verb"), [(Language.EN, "ATE"), (Language.FR, "SONT")])
def test_bots_learn_only_verbs_that_count_and_are_decent(language, verb):
    learnt = set(known_words(language, Tier.WIDE, with_conjugated=True)) - set(
        vocabulary(language, Tier.WIDE)
    )
    assert verb in learnt
    assert not learnt & {"DONT", "IM", "YOURE"}
    assert {judge(language, word).finding for word in learnt} == {Finding.CONJUGATED}
    assert all(is_decent(language, word) for word in learnt)


def test_a_verb_that_the_host_removed_is_refused_and_bots_forget_it():
    with amended(Amendments([Amendment(Language.EN, "playable", "ate", is_added=False)])):
        assert refusal(table(BOURSE, conjugatedVerbs=True), "word ATE").code == "WORD_UNKNOWN"
        assert "ATE" not in known_words(Language.EN, Tier.WIDE, with_conjugated=True)
    assert "ATE" in known_words(Language.EN, Tier.WIDE, with_conjugated=True)


def test_a_hint_at_the_bourse_finds_a_verb_where_verbs_count():
    for counts in (False, True):
        match = table(BOURSE, "WKEN", conjugatedVerbs=counts)
        assert (advice_for(match.referee, match.position, 0).facts.get("word") == "KNEW") is counts


def test_a_crossword_bot_writes_verbs_where_they_count():
    match = start(CROSSWORDS, size=7, language="en", conjugatedVerbs=True)
    while match.outcome is None:
        match = played(match, bot_move(match.referee, match.position, match.to_act[0], Level.MEDIUM).move)
    assert Finding.CONJUGATED in {verdict.finding for entry in match.log for verdict in entry.verdicts}


@pytest.mark.parametrize(("game_id", "gain", "next_seat"), [(BOURSE, 10, 0), (CROSSWORDS, 2, 1)])
def test_an_accepted_word_is_played_as_any_other_with_no_dictionary(game_id, gain, next_seat):
    asked = played(table(game_id), ASK[game_id].lower())
    assert (asked.to_act, gains(asked, game_id)) == ((1,), 0)
    assert asked.sight(1).legal_moves == ("accept", "refuse", "abstain")
    match = played(asked, "accept")
    assert (match.to_act, gains(match, game_id), match.log[-1].verdicts) == ((next_seat,), gain, ())
    assert match.sight().view.appeals_left == (3, 3)
    assert played(match, match.sight(next_seat).legal_moves[0]).sight().view.appeal is None


@both_games
def test_a_player_who_is_turned_down_keeps_the_turn_but_only_three_times(game_id):
    match = played(table(game_id), *[ASK[game_id], "refuse"] * 2, ASK[game_id], "abstain")
    assert (match.to_act, gains(match, game_id), match.sight().view.appeals_left) == ((0,), 0, (0, 3))
    assert refusal(match, ASK[game_id]).code == "NO_APPEAL_LEFT"


@both_games
@pytest.mark.parametrize(
    ("seats", "votes", "is_accepted"),
    [
        (3, "accept", True),
        (3, "refuse accept", True),
        (3, "abstain abstain", False),
        (4, "accept accept", True),
        (4, "refuse refuse", False),
        (4, "accept refuse refuse", False),
        (4, "accept refuse abstain", True),
        (4, "abstain accept", True),
    ],
)
def test_half_of_those_with_an_opinion_must_accept_and_nobody_is_asked_in_vain(
    game_id, seats, votes, is_accepted
):
    match = played(table(game_id, seats=seats), ASK[game_id])
    for voter, vote in enumerate(votes.split(), start=1):
        match = match.play(voter, vote)
    appeal = match.sight().view.appeal
    assert (appeal.awaited, appeal.is_accepted, gains(match, game_id) > 0) == ((), is_accepted, is_accepted)


def test_a_ruined_player_is_not_asked():
    match = table(BOURSE, seats=3)
    match = replace(match, position=replace(match.position, state=replace(match.position.state, ruined=(1,))))
    assert played(match, ASK[BOURSE]).sight().view.appeal.awaited == (2,)


@both_games
def test_each_refusal_has_its_code(game_id):
    assert refusal(table(game_id, appeals=False), ASK[game_id]).code == "APPEALS_NOT_ALLOWED"
    assert refusal(table(game_id), "accept").code == "NO_APPEAL_OPEN"
    asked = played(table(game_id), ASK[game_id])
    assert refusal(asked, "pass").code == refusal(asked, ASK[game_id]).code == "APPEAL_OPEN"
    assert refusal(asked, "accept", seat=0).code == "NOT_YOUR_TURN"


def test_only_the_dictionary_can_be_overruled():
    assert refusal(table(BOURSE), "ask word ZUZ").code == "LETTERS_MISSING"
    assert refusal(table(BOURSE), "ask word ZU").code == "WORD_TOO_SHORT"
    assert refusal(table(BOURSE, "MERDE", decentWords=True), "ask word MERDE").code == "WORD_INDECENT"
    match = played(table(CROSSWORDS), ASK[CROSSWORDS], "accept")
    assert refusal(match, "ask A1=Z B1=K").code == "WORD_ALREADY_USED"
    assert refusal(match, "ask D4=Z D5=K").code == "CELL_TAKEN"


@both_games
def test_bots_and_hints_abstain_and_a_silent_voter_runs_out_of_time(game_id):
    match = played(table(game_id, seats=3, seconds_per_move=10), ASK[game_id])
    assert advice_for(match.referee, match.position, 1).move == "abstain"
    match = match.at(10_000)
    assert match.position.notes.seats[1].has_left
    match = played(match, bot_move(match.referee, match.position, 1, Level.MEDIUM).move)
    assert gains(played(match, "accept"), game_id) > 0


def test_a_vote_is_on_the_voters_bank():
    match = played(table(CROSSWORDS, bank=Bank(60)), ASK[CROSSWORDS]).play(1, "refuse", elapsed=5_000)
    assert [match.time_left(seat, elapsed=5_000) for seat in (0, 1)] == [60_000, 55_000]


def test_accepted_words_are_listed_unless_taken_back():
    match = played(table(CROSSWORDS), "D4=A E4=T", "ask D5=T E5=Z", "accept")
    assert overruled_words(match.referee, match.log) == (OverruledWord(Language.EN, "playable", "TZ"),)
    undone = match.take_back(1)
    assert (undone.to_act, undone.sight().scores) == ((1,), (2, 0))
    assert overruled_words(undone.referee, undone.log) == ()


def test_nobody_can_be_asked_in_a_retry():
    match = ended(played(table(CROSSWORDS), "D4=A E4=T", "pass"))
    with pytest.raises(Refusal, match="RETRY_NO_APPEAL"):
        Retry.start(match.referee, match.log, 2).play("ask A1=Z B1=K")


@both_games
def test_a_match_with_appeals_is_unfit_for_strangers(game_id):
    is_fit = games.load(game_id).is_fit_for_strangers
    assert is_fit({"decentWords": True, "conjugatedVerbs": True})
    assert not is_fit({"decentWords": True, "appeals": True})


@cache
def quarrel(game_id, seats):
    """Every position of a match between easy bots who also ask, vote and take votes back."""
    random, options = Random(seats), {"size": 7} if game_id == CROSSWORDS else {}
    votes = cycle(["accept", "accept", "refuse", "accept", "abstain"])
    positions = [start(game_id, seats=seats, appeals=True, conjugatedVerbs=True, decentWords=True, **options)]
    while (match := positions[-1]).outcome is None and len(positions) < 120:
        seat = match.to_act[0]
        if "accept" in match.sight(seat).legal_moves:
            positions.append(match.play(seat, next(votes)))
            if random.random() < 0.2 and positions[-1].sight(seat).may_take_back:
                positions.append(positions[-1].take_back(seat))
            continue
        try:
            positions.append(
                match.play(seat, samples_of(game_id).rare_move(match.sight().view, seat, random))
            )
        except Refusal:
            positions.append(match.play(seat, bot_move(match.referee, match.position, seat, Level.EASY).move))
    return [*positions, ended(positions[-1])]


every_table = pytest.mark.parametrize("seats", [2, pytest.param(4, marks=pytest.mark.exhaustive)])


@both_games
@every_table
def test_a_match_with_appeals_replays_survives_json_and_is_reviewed(game_id, seats):
    *positions, match = quarrel(game_id, seats)
    assert overruled_words(match.referee, match.log)
    assert verify(read_record(write_record(record_of(match)))).position == match.position
    for each in positions[::5]:
        assert decode(type(each.position.state), encode(each.position.state)) == each.position.state
    assert not any(remark.move.startswith("ask") for remark in remarks_on(match.referee, match.log))


@both_games
@every_table
@pytest.mark.parametrize("viewer", [None, 1])
def test_no_word_that_was_asked_for_reaches_a_stranger_and_their_record_verifies(game_id, seats, viewer):
    *positions, match = quarrel(game_id, seats)
    referee, masked = match.referee, other_seats(match.referee, viewer)
    appeals = {each.sight().view.appeal for each in positions} - {None}

    def texts(seats):
        return {text for each in appeals if each.seat in seats for text in (each.move, *each.words)}

    # Only those with a vowel before their last letter: the others may read as a sorted rack does.
    secrets = {text for text in texts(masked) - texts({viewer}) if set(text[:-1]) & set("AEIOUY")}
    secrets -= {rack for each in positions for rack in getattr(each.sight().view, "racks", ())}

    def leaks(hidden):
        log = masked_log(referee, match.log, hidden)
        shown = [
            *(sight_of(referee, each.position, viewer, masked=hidden) for each in positions),
            *history_of(referee, match.log, viewer, masked=hidden),
            reel_of(referee, match.log, 0, 0, len(log), masked=hidden),
            *log,
        ]
        text = dump_json([encode(each) for each in shown])
        return {secret for secret in secrets if f'"{secret}"' in text or f'"ask {secret}"' in text}

    assert leaks(frozenset()) == secrets != set()
    assert leaks(masked) == set()
    record = replace(record_of(match), log=masked_log(referee, match.log, masked))
    assert verify(read_record(write_record(record)), referee.commitment).outcome == match.outcome


@both_games
def test_the_playouts_that_every_game_is_tested_on_hold_appeals_won_and_lost(game_id):
    appeals = {match.sight().view.appeal for playout in playouts(game_id) for match in playout} - {None}
    assert {each.is_accepted for each in appeals if not each.awaited} == {True, False}


def test_a_stranger_sees_dots_on_the_grid_and_still_gets_a_hint():
    match = played(table(CROSSWORDS), ASK[CROSSWORDS], "accept")
    position = masked_position(match.referee, match.position, frozenset({0}))
    assert sight_of(match.referee, position, 1).view.rows[3] == "...••...."
    assert played(match, advice_for(match.referee, position, 1).move).to_act == (0,)
