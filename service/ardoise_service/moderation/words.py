"""The host's say over the dictionaries: adding and removing words, and the players' suggestions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from ardoise_core import Language, words
from ardoise_core.engine.shapes import Sized
from ardoise_core.words.amendments import NO_AMENDMENTS
from ardoise_service.common.admins import log_in_process, new_log_entry
from ardoise_service.common.callers import Caller
from ardoise_service.common.done import Done
from ardoise_service.common.pagination import DEFAULT_PAGE_SIZE, Cursor, Limit, Next, read_offset
from ardoise_service.common.retries import attempts_or_busy
from ardoise_service.common.services import Services
from ardoise_service.lib.timestamps import timestamp
from ardoise_service.long_work import run_in_thread
from ardoise_service.model.host_words import MAX_HOST_WORDS, HostWord, UsedWord, read_used_word
from ardoise_service.model.refusals import Conflict, NotFound

T = TypeVar("T")

TypedLanguage = Annotated[str, Sized(0, 200), "The dictionary: fr or en."]
TypedUse = Annotated[str, Sized(0, 200), "`playable`, or a category such as `animal`."]
TypedWord = Annotated[str, Sized(0, 200), "In any case, with or without accents. 40 characters at most."]


@dataclass(frozen=True, slots=True)
class AdminWord:
    """A word that the host has added or removed."""

    language: Annotated[Language, "Its dictionary."]
    use: Annotated[str, "`playable`, or a category."]
    word: Annotated[str, "As the host typed it."]
    is_added: Annotated[bool, "Otherwise it is removed."]
    is_in_dictionary: Annotated[bool, "Whether the shipped dictionary accepts it for this use."]
    is_decent: Annotated[bool, "If not, it is hidden or refused between strangers, even once added."]
    decided_at: Annotated[str, "RFC 3339."]


@dataclass(frozen=True, slots=True)
class AdminWordPage:
    """Some of the words that the host has added or removed."""

    items: Annotated[tuple[AdminWord, ...], "Newest first."]
    next: Next


@dataclass(frozen=True, slots=True)
class WordSuggestion:
    """A word that players accepted against the dictionary."""

    language: Annotated[Language, "Its dictionary."]
    use: Annotated[str, "`playable`, or a category."]
    word: Annotated[str, "In capitals, without accents."]
    count: Annotated[int, "In how many matches. The same players count once a week."]


@dataclass(frozen=True, slots=True)
class WordSuggestionPage:
    """Some of the words that players accepted against the dictionary."""

    items: Annotated[tuple[WordSuggestion, ...], "The most counted first."]
    next: Next


async def add_word(
    services: Services, caller: Caller, language: TypedLanguage, use: TypedUse, word: TypedWord
) -> AdminWord:
    """Have this server accept a word from now on. This is also how a suggestion is adopted."""
    return await _decide(services, caller, read_used_word(language, use, word), is_added=True)


async def remove_word(
    services: Services, caller: Caller, language: TypedLanguage, use: TypedUse, word: TypedWord
) -> AdminWord:
    """Have this server refuse a word from now on. Moves that were played stand."""
    return await _decide(services, caller, read_used_word(language, use, word), is_added=False)


async def undo_word(
    services: Services, caller: Caller, language: TypedLanguage, use: TypedUse, word: TypedWord
) -> Done:
    """Leave a word that was added or removed to the shipped dictionary again."""
    used_word = read_used_word(language, use, word)
    entry = new_log_entry(services, caller, "undo-word", detail=" ".join(used_word))
    for _ in attempts_or_busy():
        before = await services.host_words.read()
        if used_word.id not in before.by_id:
            raise NotFound("NO_HOST_WORD", word=used_word.word, use=used_word.use)
        if await services.host_words.delete(before, used_word, entry):
            break
    log_in_process(entry)
    return Done()


async def list_host_words(
    services: Services, caller: Caller, cursor: Cursor = None, limit: Limit = DEFAULT_PAGE_SIZE
) -> AdminWordPage:
    """The words that the host has added or removed."""
    by_id = (await services.host_words.read()).by_id
    newest_first = sorted(by_id, key=lambda word_id: (-by_id[word_id].decided_at, word_id))
    ids, next_cursor = _page_of(newest_first, cursor, limit)
    items = await run_in_thread(lambda: tuple(_describe(by_id[word_id]) for word_id in ids))
    return AdminWordPage(items, next_cursor)


async def list_word_suggestions(
    services: Services, caller: Caller, cursor: Cursor = None, limit: Limit = DEFAULT_PAGE_SIZE
) -> WordSuggestionPage:
    """The words that players accepted against the dictionary, and that the host has not ruled on."""
    settled = {*(await services.host_words.read()).by_id, *await services.word_suggestions.dismissed_ids()}
    counts = await services.word_suggestions.counts()
    # The host may have ruled on the same letters with other spaces.
    waiting = await run_in_thread(lambda: [(word, count) for word, count in counts if word.id not in settled])
    page, next_cursor = _page_of(waiting, cursor, limit)
    return WordSuggestionPage(tuple(WordSuggestion(*word, count) for word, count in page), next_cursor)


async def dismiss_word_suggestion(
    services: Services, caller: Caller, language: TypedLanguage, use: TypedUse, word: TypedWord
) -> Done:
    """Take a word off the suggestions, and stop counting it. Players can still accept it."""
    used_word = read_used_word(language, use, word)
    store = services.word_suggestions
    if used_word.id in await store.dismissed_ids():
        return Done()
    counts = await store.counts()
    if used_word.id not in await run_in_thread(lambda: {each.id for each, _ in counts}):
        raise NotFound("NO_WORD_SUGGESTION", word=used_word.word, use=used_word.use)
    # The word is a player's own text, which the log never holds.
    entry = new_log_entry(services, caller, "dismiss-word", detail=f"{used_word.language} {used_word.use}")
    await store.dismiss(used_word, entry)
    log_in_process(entry)
    return Done()


async def _decide(services: Services, caller: Caller, word: UsedWord, *, is_added: bool) -> AdminWord:
    entry = new_log_entry(services, caller, "add-word" if is_added else "remove-word", detail=" ".join(word))
    host_word = HostWord(words.Amendment(*word, is_added), entry.at)
    for _ in attempts_or_busy():
        before = await services.host_words.read()
        earlier = before.by_id.get(word.id)
        if earlier and earlier.amendment == host_word.amendment:
            host_word = earlier
            break
        if earlier is None and len(before.by_id) >= MAX_HOST_WORDS:
            raise Conflict("TOO_MANY_HOST_WORDS", most=MAX_HOST_WORDS)
        if await services.host_words.save(before, host_word, entry):
            log_in_process(entry)
            break
    return await run_in_thread(_describe, host_word)


def _describe(host_word: HostWord) -> AdminWord:
    language, use, word = host_word.used_word
    with words.amended(NO_AMENDMENTS):
        is_in_dictionary = words.judge(language, word, use).is_accepted
    return AdminWord(
        language=language,
        use=use,
        word=word,
        is_added=host_word.amendment.is_added,
        is_in_dictionary=is_in_dictionary,
        is_decent=words.is_decent(language, word),
        decided_at=timestamp(host_word.decided_at),
    )


def _page_of(items: Sequence[T], cursor: str | None, limit: int) -> tuple[Sequence[T], str | None]:
    offset = read_offset(cursor)
    return items[offset : offset + limit], str(offset + limit) if len(items) > offset + limit else None
