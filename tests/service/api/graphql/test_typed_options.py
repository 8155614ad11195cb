from tests.support.clients import Graphql, refused


def test_options_can_be_given_and_read_with_types(server):
    zoe = Graphql(server.url)
    query = """mutation($game: String!, $typed: GameOptionsInput, $plain: JSON) {
      createMatch(game: $game, seats: [ME, OPEN], typedOptions: $typed, options: $plain) {
        ... on Match { options typedOptions { ... on DonjonOptions { rounds variant } } }
        ... on Problem { problem: code problemDetail: detail problemFacts: facts } } }"""
    typed = {"donjon": {"variant": "STEP_BY_STEP"}}
    assert zoe.call(query, game="donjon", typed=typed) == {
        "options": {"rounds": 1, "variant": "step-by-step"},
        "typedOptions": {"rounds": 1, "variant": "STEP_BY_STEP"},
    }
    assert zoe.call(query, game="architecte")["typedOptions"] is None
    assert refused(zoe.call, query, game="morpion", typed=typed).code == "OPTIONS_OF_ANOTHER_GAME"
    assert refused(zoe.call, query, game="donjon", typed=typed, plain={}).code == "OPTIONS_GIVEN_TWICE"
    assert refused(zoe.call, query, game="donjon", typed={"donjon": {"rounds": 10}}).code == "OUT_OF_RANGE"


def test_an_option_takes_and_gives_a_category_as_categories_lists_it(server):
    zoe = Graphql(server.url)
    listed = [each["id"] for each in zoe.do("categories")[:4]]
    query = """mutation($listed: [String!]) {
      createMatch(game: "lettres-sup", seats: [ME, OPEN], typedOptions: {lettresSup: {categories: $listed}}) {
        ... on Match { typedOptions { ... on LettresSupOptions { categories } } } } }"""
    assert "first-name" in listed
    assert zoe.call(query, listed=listed)["typedOptions"] == {"categories": listed}
