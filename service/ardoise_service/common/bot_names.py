"""How a bot account is named in text that has no field to say what it is."""

import re

from ardoise_service.sentences import translate

_ALREADY_MARKED = re.compile(r"(ro)?bot( |$)", re.IGNORECASE)


def marked_name(name: str | None, language: str, *, is_program: bool) -> str | None:
    """As the app shows it: "Bot Hasard"."""
    if not name or not is_program or _ALREADY_MARKED.match(name):
        return name
    return translate("name.bot", language, name=name)
