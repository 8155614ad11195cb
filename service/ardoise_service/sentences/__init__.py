"""Every sentence that the service says to a player, in one file for each language of the interface.

A key in capitals is the code of a refusal. To add a language, add its `messages.LANGUAGE.json`, and
its `categories.LANGUAGE.json`, which names the categories of words.
"""

from ardoise_core.engine.sentences import sentence

SENTENCES_PACKAGE = __name__


def translate(key: str, language: str, **blanks: object) -> str:
    """In English if that language lacks the sentence."""
    return sentence(SENTENCES_PACKAGE, "messages", key, language).format(**blanks)
