"""The pictures that people put among their words."""

import re

# Ranges and not Unicode categories, so that every version of Python finds the same ones.
_EMOJI = re.compile(
    "[\U0001f000-\U0001faff\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff]"
    # What joins and varies them, then two that are typed.
    "|[\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]|<3|\\^_?\\^"
)


def without_emoji(text: str) -> str:
    """Each leaves a space."""
    return _EMOJI.sub(" ", text)
