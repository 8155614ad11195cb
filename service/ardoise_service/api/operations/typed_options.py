"""The argument `typedOptions`, which both APIs take wherever they take `options`."""

from collections.abc import Callable
from typing import Any

from ardoise_service.model.refusals import ServiceRefusal

TYPED_OPTIONS = "typedOptions"
TYPED_OPTIONS_DESCRIPTION = "The same as `options`, with types. Give one or the other."


def use_typed_options(arguments: dict[str, Any], options_for: Callable[[str], object]) -> None:
    """Sets `options`. `options_for` gives a game's options as JSON, or None if they are another game's."""
    if arguments.get("options") is not None:
        raise ServiceRefusal("OPTIONS_GIVEN_TWICE")
    game_id = arguments.get("game")
    if not isinstance(game_id, str):
        raise ServiceRefusal("TYPED_OPTIONS_NEED_GAME")
    arguments["options"] = options_for(game_id)
    if arguments["options"] is None:
        raise ServiceRefusal("OPTIONS_OF_ANOTHER_GAME", game=game_id)
