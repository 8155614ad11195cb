"""“Try it again”, in every game."""

import json
from dataclasses import replace
from itertools import islice
from random import Random
from string import Formatter

import pytest

from ardoise_core import Refusal, games, record_of, words, write_record
from ardoise_core.bots.bout import bout
from ardoise_core.coaching.review import review_steps
from ardoise_core.device import Device
from ardoise_core.engine.codec import dump_json, encode
from ardoise_core.engine.free_text import BLOT
from ardoise_core.engine.game import Trait
from ardoise_core.engine.masking import masked_log
from ardoise_core.engine.sentences import interface_languages, phrasebook
from ardoise_core.puzzles.retry import Retry
from ardoise_core.puzzles.retry_views import ANY_REASON, retry_attempt_view, retry_puzzle_view
from tests.support.advice import advice, slip
from tests.support.markers import sampled
from tests.support.matches import played, setups_of, start

POINTS = 2
OTHER_MOVES = 3


def careless_points(game_id):
    """The first turning points of matches played at random, each with its match."""
    for number in range(20):
        first = start(game_id, number=number, **setups_of(game_id)[0])
        *_, match = islice(bout(first, [None] * 8), 80)
        seen = set()
        for progress in review_steps(match.referee, match.log):
            for remark in progress.remarks:
                if remark.step not in seen:
                    seen.add(remark.step)
                    yield match, remark


def shown(retry, language="en"):
    return retry_attempt_view(retry, language)


def ask(match, step, moves=(), record=None, **fields):
    record = write_record(record or record_of(match))
    action = {"type": "retry-turning-point", "record": record, "step": step, "moves": moves, **fields}
    return json.loads(Device().answer(json.dumps({"language": "fr", "action": action})))["result"]


@pytest.mark.parametrize("game_id", sampled(games.IDS, quick=["morpion", "bataille-navale", "pair-impair"]))
def test_a_turning_point_is_a_puzzle_that_the_coach_judges_and_that_gives_nothing_away(game_id):
    points = list(islice(careless_points(game_id), POINTS))
    assert len(points) == POINTS
    for match, remark in points:
        retry = Retry.start(match.referee, match.log, remark.step)
        then = match.replayed(match.referee, match.log[: retry.position.notes.entries])
        sight, puzzle = then.sight(remark.seat), retry_puzzle_view(retry, "en")
        assert (puzzle.seat, puzzle.view, puzzle.legal_moves) == (remark.seat, sight.view, sight.legal_moves)

        better = shown(retry.play(remark.slip.better.move))
        assert (better.is_solved, better.remark.code) == (True, remark.slip.better.reason)

        again = retry.play(remark.move)
        whys = [shown(again, language).remark for language in interface_languages()]
        assert (shown(again).is_finished, shown(again).is_solved) == (True, False)
        assert len({why.detail for why in whys}) == len(whys)
        assert not {"cell", "cells", "room", "place", "word", "sentence"} & whys[0].facts.keys()

        others = Random(0).sample(sight.legal_moves, min(OTHER_MOVES, len(sight.legal_moves)))
        for move in {remark.move, *others} - {remark.slip.better.move}:
            attempt, after = shown(retry.play(move)), then.play(remark.seat, move)
            if game_id != "lettres-sup":
                assert attempt.is_solved == (slip(then, move, remark.seat) is None)
            game = match.referee.game
            tells_a_secret = Trait.HIDDEN in game.traits and game.is_public(game.parse(move))
            if after.log[-1].draws or tells_a_secret:
                assert attempt.view == sight.view
            elif Trait.HIDDEN not in game.traits:
                assert attempt.view == after.sight(remark.seat).view


@pytest.mark.parametrize("game_id", games.IDS)
def test_each_reason_why_a_try_fails_needs_only_the_facts_of_its_advice(game_id):
    package = games.load(game_id).package
    whys, reasons = phrasebook(package, "retry"), phrasebook(package, "advice")
    assert whys.keys() - reasons.keys() == {ANY_REASON}
    for key, translations in whys.items():
        blanks = [{name for _, name, *_ in Formatter().parse(text) if name} for text in translations.values()]
        assert translations.keys() == set(interface_languages())
        assert all(each == blanks[0] for each in blanks), key
        advice_blanks = {
            name for _, name, *_ in Formatter().parse(reasons.get(key, {}).get("en", "")) if name
        }
        assert blanks[0] <= advice_blanks, key


def sheet_with_a_misspelt_word():
    """The other player calls Stop, and seat 0 hands in a word that does not exist."""
    match = start("lettres-sup")
    while match.sight(0).view.draft is None:
        match = played(match, advice(match).move)
    wrong = f"CP 1 {match.sight(0).view.wheel.letter}zzq"
    match = match.play(0, f"write {wrong}").play(1, advice(match, 1).move).play(1, "stop")
    return match.play(0, "done"), wrong


def test_a_sheet_is_tried_again_from_before_the_stop_and_any_right_word_mends_it():
    match, wrong = sheet_with_a_misspelt_word()
    retry = Retry.start(match.referee, match.log, len(match.log))
    assert shown(retry).view.phase == "writing"
    assert not shown(retry.play(f"write {wrong}x")).is_finished
    assert shown(retry.play("stop")).remark.code == "MEND_SPELLING"
    for call in ("stop", "pass"):
        assert retry.after(["write CP 1", call]).status == "failed"

    view = shown(retry).view
    common = words.answers(
        view.language, retry.slip.better.facts["category"], view.wheel.letter, words.Tier.WIDE
    )
    other = shown(retry.after([f"write {wrong}x", f"write CP 1 {common[1]}"]))
    assert (other.is_solved, other.remark.code) == (True, "AS_GOOD")


def test_a_strangers_text_stays_masked():
    match = start("message-secret", ourSentences=True)
    match = played(match, advice(match).move)
    (stranger,) = match.to_act
    match = played(match, "ask Z", "ask Q")
    while match.sight(stranger).view.writer is None:
        match = played(match, advice(match).move)
    match = played(match, advice(match).move, "ask Z")
    step = len(match.log)
    match = match.play(stranger, "resign")
    record = replace(record_of(match), log=masked_log(match.referee, match.log, frozenset({stranger})))

    seen = ask(match, step, record=record, masked=[stranger])
    then = match.replayed(match.referee, match.log[: step - 1])
    assert BLOT in json.dumps(seen["attempt"]["view"], ensure_ascii=False)
    assert seen["attempt"]["view"] != json.loads(dump_json(encode(then.sight(1 - stranger).view)))
    assert seen["attempt"]["view"] == seen["puzzle"]["view"]


def test_the_phone_retries_only_a_slip_of_a_match_that_is_over():
    unfinished, remark = next(careless_points("pair-impair"))
    unfinished = unfinished.replayed(unfinished.referee, unfinished.log[: remark.step])
    assert ask(unfinished, remark.step)["code"] == "MATCH_NOT_FINISHED"

    match = unfinished.play(0, "resign")
    better = ask(match, remark.step)["better"]
    assert ask(match, remark.step, [better])["attempt"]["isSolved"]
    for step in (-1, 0, len(match.log), len(match.log) + 1):
        assert ask(match, step)["code"] == "NOT_A_TURNING_POINT"
    assert ask(match, remark.step, ["resign"])["code"] == "RETRY_NEEDS_A_MOVE"
    over = ask(match, remark.step, [better, better])
    assert (over["code"], over["facts"]["moveNumber"]) == ("PUZZLE_OVER", 2)
    with pytest.raises(Refusal, match="OFF_THE_GRID"):
        Retry.start(match.referee, match.log, remark.step).play("Z99")
