"""Counting, at the end of a match, the words that its players accepted against the dictionary."""

from collections.abc import Sequence

from ardoise_core import Refusal, words
from ardoise_core.engine.log import Entry
from ardoise_core.engine.overruled import overruled_words
from ardoise_service.common.services import Services
from ardoise_service.long_work import run_in_thread
from ardoise_service.model.effects import Consequences, CountSuggestions
from ardoise_service.model.host_words import MAX_SUGGESTIONS_PER_PLAYER, UsedWord, read_used_word
from ardoise_service.model.hosted_match import HostedMatch
from ardoise_service.model.match_end import MatchEnded


async def count_word_suggestions(services: Services, ended: MatchEnded) -> Consequences:
    """A word counts if it is new to one of the players in this period, and all are within their limit."""
    match = ended.match
    can_have_any = match.referee.game.overruled_words and ended.counts_between_players
    if not can_have_any or _has_had_a_bot(match):
        return Consequences(match)
    accepted = await run_in_thread(_words_to_suggest, match, ended.log)
    if not accepted:
        return Consequences(match)

    wall = services.clock.wall()
    settled = {*(await services.host_words.read()).by_id, *await services.word_suggestions.dismissed_ids()}
    suggested = await services.word_suggestions.ids_suggested_by(list(match.players.values()), wall)
    already_suggested = {player: len(ids) for player, ids in suggested.items()}
    counted = []
    for word in accepted:
        new_to = [ids for ids in suggested.values() if word.id not in ids]
        has_room = all(len(ids) < MAX_SUGGESTIONS_PER_PLAYER for ids in suggested.values())
        if new_to and has_room and word.id not in settled:
            counted.append(word)
            for ids in new_to:
                ids.add(word.id)
    return Consequences(match, [CountSuggestions(counted, already_suggested, wall)] if counted else [])


def _has_had_a_bot(match: HostedMatch) -> bool:
    """What a bot lets pass says nothing of a word. Between two, no bot stands in for a player who leaves."""
    seats = range(len(match.seats))
    has_stand_in = len(seats) > 2 and any(map(match.has_left, seats))
    return has_stand_in or any(holder.bot or holder.is_program for holder in match.seats)


def _words_to_suggest(match: HostedMatch, log: Sequence[Entry]) -> list[UsedWord]:
    """Only those that were refused here, since anyone can forge the moves of an uploaded save."""
    prelude = match.metadata.prelude
    verdicts = (verdict for entry in log[prelude.entries if prelude else 0 :] for verdict in entry.verdicts)
    refused = {(verdict.use, verdict.word) for verdict in verdicts if not verdict.is_accepted}
    if not refused:
        return []
    found = []
    for overruled in overruled_words(match.referee, log):
        try:
            word = read_used_word(overruled.language, overruled.use, overruled.word).as_suggestion()
        except Refusal:
            # The host could not add it.
            continue
        if (overruled.use, overruled.word) in refused and words.is_decent(word.language, word.word):
            found.append(word)
    return found
