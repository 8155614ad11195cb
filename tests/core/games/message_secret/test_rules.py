from collections import Counter
from string import ascii_uppercase

import pytest

from ardoise_core import games
from ardoise_core.engine.codec import dump_json, encode
from ardoise_core.games.message_secret.rules import Answered, Coded, Proposed, Revealed
from tests.core.games.message_secret.samples import SENTENCE
from tests.support.matches import played, refusal, start

OTHER = "ma tante aime les fraises"
WRONG = "guess le chat sort sous la table"


def new(**options):
    return start("message-secret", **options)


def coded(sentence=SENTENCE, **options):
    return played(new(**options), f"message {sentence}")


def cipher(match, seat=None):
    return match.sight(seat).view.ciphers[-1]


def symbols(match):
    return [sign.symbol for word in cipher(match).words for sign in word.signs]


def shown(match, seat):
    return " ".join("".join(sign.text or "." for sign in word.signs) for word in cipher(match, seat).words)


def asking(letters):
    return [f"ask {letter}" for letter in letters]


def duel(first_questions, second_questions):
    """Seat 1 finds the first message, then seat 0 the second, each after so many questions."""
    match = played(
        coded(), *asking(ascii_uppercase[:first_questions]), f"guess {SENTENCE}", f"message {OTHER}"
    )
    return played(match, *asking(ascii_uppercase[:second_questions]), f"guess {OTHER}")


def test_seat_0_codes_first_and_seat_1_decodes():
    assert (new().to_act, new().sight().view.writer) == ((0,), 0)
    assert (coded().to_act, coded().sight().view.writer) == ((1,), None)
    assert refusal(new(), "ask E").code == refusal(new(), WRONG).code == "CODE_FIRST"
    assert (
        refusal(coded(), f"message {OTHER}").code == refusal(coded(), "message random").code == "DECODE_FIRST"
    )


def test_each_letter_has_one_symbol_and_each_symbol_one_letter():
    pairs = set(zip(SENTENCE.replace(" ", ""), symbols(coded()), strict=True))
    assert len(pairs) == len({letter for letter, _ in pairs}) == len({symbol for _, symbol in pairs})


def test_spaces_apostrophes_and_hyphens_stay_visible():
    match = coded("As-tu vu l’œuf d’Élise ?")
    assert shown(match, 1) == "..-.. .. .'.... .'....."
    assert shown(match, 0) == "AS-TU VU L'OEUF D'ELISE"


def test_a_question_shows_the_symbol_of_a_letter_and_ticks_a_box():
    match = played(coded(), "ask a")
    assert cipher(match).ticks == (Answered("A", symbols(match)[4], 3),)
    assert shown(match, 1) == shown(match, None) == ".. ..A. .... .... .A .A..."
    assert match.sight().scores == (0, 1)
    assert match.to_act == (1,)


def test_a_question_that_does_not_help_ticks_a_box_too():
    match = played(coded(), "ask Z")
    (answer,) = cipher(match).ticks
    assert answer.count == 0
    assert answer.symbol not in symbols(match)
    assert match.sight().scores == (0, 1)


def test_a_wrong_proposal_ticks_a_box_each_time_and_tells_nothing_more():
    match = played(coded(), WRONG, WRONG)
    assert cipher(match, 1).ticks == (Proposed("le chat sort sous la table", False),) * 2
    assert shown(match, 1) == shown(coded(), 1)


def test_the_right_proposal_ticks_a_box_and_the_roles_are_swapped():
    match = played(coded(), "ask E", "ask A", f"guess {SENTENCE}")
    assert match.sight().scores == (0, 3)
    assert (match.to_act, match.sight().view.writer) == ((1,), 1)
    assert cipher(match).message == SENTENCE
    assert match.history(None)[-1].events == (Proposed(SENTENCE, True), Revealed(SENTENCE))
    assert played(match, f"message {OTHER}").to_act == (0,)


@pytest.mark.parametrize(
    ("questions", "scores", "winners"),
    [((2, 1), (2, 3), (0,)), ((0, 4), (5, 1), (1,)), ((3, 3), (4, 4), ()), ((7, 7), (8, 8), ())],
)
def test_the_player_with_fewer_ticks_wins(questions, scores, winners):
    outcome = duel(*questions).outcome
    assert (outcome.scores, outcome.winners, outcome.reason) == (scores, winners, "BOTH_FOUND")


def test_the_referee_too_decides_for_the_fewest_ticks():
    leaders = games.load("message-secret").leaders
    assert [leaders(ticks, (0, 1)) for ticks in ((2, 5), (5, 2), (3, 3))] == [(0,), (1,), ()]


@pytest.mark.parametrize("last", ["ask H", WRONG])
def test_eight_ticks_without_the_message_lose_at_once(last):
    match = played(coded(), *asking("ABCDEFG"))
    assert match.outcome is None
    match = played(match, last)
    assert (match.outcome.scores, match.outcome.winners, match.outcome.reason) == ((0, 8), (0,), "BOXES_FULL")
    assert cipher(match, 1).message == SENTENCE


def test_eight_ticks_without_the_message_lose_to_eight_ticks_with_it():
    match = played(coded(), *asking("ABCDEFG"), f"guess {SENTENCE}", f"message {OTHER}", *asking("ABCDEFGH"))
    assert (match.outcome.scores, match.outcome.winners) == ((8, 8), (1,))


@pytest.mark.parametrize(
    ("sentence", "code", "count"),
    [
        ("joyeux anniversaire", "TOO_FEW_WORDS", 2),
        ("il y a un os et un os et un os", "TOO_MANY_WORDS", 11),
        ("le chat dort bien", "TOO_FEW_LETTERS", 14),
        ("les hippopotames mangent tranquillement quatre salades", "TOO_MANY_LETTERS", 49),
    ],
)
def test_a_message_has_3_to_10_words_and_15_to_48_letters(sentence, code, count):
    refused = refusal(new(), f"message {sentence}")
    assert (refused.code, refused.facts["count"]) == (code, count)


@pytest.mark.parametrize(
    "sentence",
    [
        "papa mange souvent",
        "il y a un os et un os et l'os",
        "le chat mange bien",
        "le cœur bat si fort",
        "les hippopotames mangent tranquillement leurs salades",
    ],
)
def test_a_message_may_be_at_the_limits(sentence):
    assert cipher(coded(sentence), 0).message == sentence


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("fr", "Léa dit qu'il y a du vent à Marseille"), ("en", "I don't think Tom's dog went to London")],
)
def test_conjugated_verbs_elisions_first_names_and_places_count(language, sentence):
    assert coded(sentence, language=language).to_act == (1,)


def test_every_word_must_be_in_the_dictionary_of_the_match():
    refused = refusal(new(), "message le chat dort sous la tabble")
    assert (refused.code, refused.facts) == ("WORD_UNKNOWN", {"word": "TABBLE"})
    assert refusal(new(), "message la sncf est en retard").code == "WORD_ABBREVIATION"
    assert refusal(new(language="en"), "message nous mangeons des pommes").code == "WORD_UNKNOWN"


def test_emoji_disappear_from_a_message():
    match = coded("le chat🐈‍⬛dort sous la table ❤️ 👍🏽 <3")
    assert match.log[-1].move == "message le chat dort sous la table"


def test_a_message_is_typed_as_on_a_phone():
    match = coded("« E\u0301lise,  viens-tu à l’école ? » Oui…!")
    assert match.log[-1].move == "message élise viens-tu à l'école oui"


@pytest.mark.parametrize(
    "proposal", ["LECHATDORTSOUSLATABLE", "Le chât d'ort, sous-la table !", "le chat dort sous la table 🐈"]
)
def test_a_proposal_is_compared_on_its_letters_alone(proposal):
    assert cipher(played(coded(), f"guess {proposal}")).is_found


def test_a_proposal_of_the_wrong_length_is_refused_without_a_tick():
    refused = refusal(coded(), "guess le chat dort sur la table")
    assert (refused.code, refused.facts) == ("WRONG_LENGTH", {"count": 20, "expected": 21})


def test_a_letter_already_asked_is_refused_without_a_tick():
    match = played(coded(), "ask E")
    assert refusal(match, "ask é").code == "ALREADY_ASKED"
    assert match.sight(1).legal_moves == tuple(asking(ascii_uppercase.replace("E", "")))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (SENTENCE, "NOT_A_MOVE"),
        ("asking E", "NOT_A_MOVE"),
        ("ask", "NOT_ONE_LETTER"),
        ("ask œ", "NOT_ONE_LETTER"),
        ("ask 3", "NOT_ONE_LETTER"),
        ("message", "NO_SENTENCE"),
        ("guess ?!", "NO_SENTENCE"),
        ("message nous avons 3 chats noirs", "NOT_ONLY_LETTERS"),
    ],
)
def test_other_text_is_not_a_move(text, code):
    assert refusal(new(), text).code == code


def test_a_coder_can_always_have_a_sentence_drawn():
    assert new().sight(0).legal_moves == ("message random",)
    drawn = {cipher(played(new(number=number), "Message RANDOM"), 0).message for number in range(20)}
    assert len(drawn) == 20
    assert all(coded(sentence).to_act == (1,) for sentence in drawn)


def test_the_writer_alone_gets_suggestions_and_they_change_with_the_match():
    first, second = (
        new().sight(0).view.suggestions,
        played(coded(), f"guess {SENTENCE}").sight(1).view.suggestions,
    )
    assert len(first) >= 10
    assert all(coded(sentence).to_act == (1,) for sentence in first)
    assert not set(first) & {*second, *new(number=1).sight(0).view.suggestions}
    assert new().sight(1).view.suggestions == new().sight().view.suggestions == ()


def test_the_key_is_drawn_afresh_for_each_message():
    match = played(coded(), f"guess {SENTENCE}")
    assert symbols(played(match, f"message {SENTENCE}")) != symbols(match) != symbols(coded(number=1))


def test_any_letter_may_get_any_symbol():
    keys = [coded(number=number).position.state.rounds[0].key for number in range(520)]
    assert all(sorted(key) == list(ascii_uppercase) for key in keys)
    for letter in "LEZ":
        counts = Counter(key.index(letter) for key in keys)
        assert len(counts) == 26
        assert max(counts.values()) < 40


def test_the_symbols_depend_only_on_which_letters_repeat():
    assert symbols(coded("papa mange trois kiwis")) == symbols(coded("baba lange trois kiwis"))


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("move", [f"message {SENTENCE}", "message random"])
def test_nobody_else_is_told_the_message_before_it_is_found(move, seat):
    match = played(new(), move, "ask E")
    assert (match.history(seat)[0].move, match.history(seat)[0].events) == (None, (Coded(0),))
    assert cipher(match, seat).message is None
    assert set(shown(match, seat)) <= set("E. '-")
    told = dump_json([encode(match.sight(seat)), *map(encode, match.history(seat))])
    assert max(cipher(match, 0).message.split(), key=len) not in told.lower()
