"""The GraphQL documents with which the app plays a match, read from its source."""

from pathlib import Path

from graphql import parse, print_ast, separate_operations

_SOURCE = Path(__file__).parents[3] / "pwa/src/api/matches.graphql"
_DOCUMENTS = {name: print_ast(each) for name, each in separate_operations(parse(_SOURCE.read_text())).items()}


def app_request(name, **variables):
    return {"query": _DOCUMENTS[name], "variables": variables}
