from pathlib import Path

import pytest

from ardoise_core.words import Category

SENTENCES_OF_THE_APP = Path(__file__).parents[3] / "pwa/src/games/lettres-sup/sentences"


@pytest.mark.parametrize(("language", "first_name"), [("fr", "Prénom"), ("en", "First name")])
def test_the_categories_are_listed_with_the_names_that_the_app_shows(server, api, language, first_name):
    names = {each["id"]: each["name"] for each in api(server.url, None, language=language).do("categories")}
    assert list(names) == list(Category)
    assert names["first-name"] == first_name
    in_the_app = (SENTENCES_OF_THE_APP / f"{language}.ts").read_text()
    assert [name for name in names.values() if f'"{name}"' not in in_the_app] == []
