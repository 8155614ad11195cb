"""`ardoise admin word`: the host's own words, and the players' suggestions."""

from typing import TYPE_CHECKING, Annotated

import typer

from ardoise_service.cli import options
from ardoise_service.cli.admin_options import AsJson, every_item, print_json, print_line, run_use_case

if TYPE_CHECKING:
    from ardoise_service.moderation.words import AdminWord

app = typer.Typer(
    help="Add words to the dictionaries or remove them, with no restart.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Language = Annotated[str, typer.Argument(metavar="LANGUAGE", help="fr or en.")]
Use = Annotated[str, typer.Argument(metavar="USE", help="playable, or a category such as animal.")]
Word = Annotated[
    list[str], typer.Argument(metavar="WORD", help="One word, or one phrase. It needs no quotes.")
]


@app.command()
def add(
    context: typer.Context,
    language: Language,
    use: Use,
    word: Word,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Accept a word from now on. This is also how a suggestion is adopted."""
    from ardoise_service.moderation.words import add_word

    added = run_use_case(context, data_dir, redis_url, database_url, add_word, language, use, " ".join(word))
    print_line(_describe_word(added))


@app.command()
def remove(
    context: typer.Context,
    language: Language,
    use: Use,
    word: Word,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Refuse a word from now on."""
    from ardoise_service.moderation.words import remove_word

    typed = language, use, " ".join(word)
    print_line(_describe_word(run_use_case(context, data_dir, redis_url, database_url, remove_word, *typed)))


@app.command()
def undo(
    context: typer.Context,
    language: Language,
    use: Use,
    word: Word,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Leave a word that you added or removed to the shipped dictionary again."""
    from ardoise_service.moderation.words import undo_word

    run_use_case(context, data_dir, redis_url, database_url, undo_word, language, use, " ".join(word))
    print_line(f"Undone: {language} {use} {' '.join(word)!r}")


@app.command("list")
def list_words(
    context: typer.Context,
    as_json: AsJson = False,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """List the words that you have added or removed, newest first."""
    from ardoise_service.moderation.words import list_host_words

    found = run_use_case(context, data_dir, redis_url, database_url, every_item, list_host_words)
    if as_json:
        print_json(found)
        return
    for each in found:
        print_line(f"{each.decided_at[:10]} {_describe_word(each)}")
    print(f"Words: {len(found)}")


@app.command()
def suggestions(
    context: typer.Context,
    as_json: AsJson = False,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """List the words that players accepted against the dictionary, the most counted first."""
    from ardoise_service.moderation.words import list_word_suggestions

    found = run_use_case(context, data_dir, redis_url, database_url, every_item, list_word_suggestions)
    if as_json:
        print_json(found)
        return
    for each in found:
        print_line(f"{each.count:>5}  {each.language} {each.use} {each.word}")
    print(f"Suggestions: {len(found)}")


@app.command()
def dismiss(
    context: typer.Context,
    language: Language,
    use: Use,
    word: Word,
    data_dir: options.DataDir = None,
    redis_url: options.OptionalRedisUrl = None,
    database_url: options.DatabaseUrl = None,
) -> None:
    """Take a word off the suggestions, and stop counting it."""
    from ardoise_service.moderation.words import dismiss_word_suggestion

    typed = language, use, " ".join(word)
    run_use_case(context, data_dir, redis_url, database_url, dismiss_word_suggestion, *typed)
    print_line(f"Dismissed: {language} {use} {' '.join(word)!r}")


def _describe_word(word: "AdminWord") -> str:
    shipped = "accepts" if word.is_in_dictionary else "refuses"
    facts = [
        f"{'Added' if word.is_added else 'Removed'}: {word.language} {word.use} {word.word!r}",
        word.is_added == word.is_in_dictionary and f"which the shipped dictionary {shipped} too",
        word.is_added and not word.is_decent and "but hidden or refused between strangers, as a rude word",
    ]
    return ", ".join(fact for fact in facts if fact)
