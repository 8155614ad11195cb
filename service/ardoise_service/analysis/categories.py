"""The categories of words, with their names."""

from dataclasses import dataclass
from typing import Annotated

from ardoise_core.engine.sentences import sentence
from ardoise_core.words import Category
from ardoise_service.common.callers import Caller
from ardoise_service.sentences import SENTENCES_PACKAGE


@dataclass(frozen=True, slots=True)
class CategoryInfo:
    """A category of words, which a cell of Lettres sup' may ask for."""

    id: Annotated[str, "As views, `word` and `options` spell it, such as first-name."]
    name: Annotated[str, "In the language asked for."]


async def list_categories(caller: Caller) -> tuple[CategoryInfo, ...]:
    """Every category of words, with its name."""
    return tuple(
        CategoryInfo(category.value, sentence(SENTENCES_PACKAGE, "categories", category, caller.language))
        for category in Category
    )
