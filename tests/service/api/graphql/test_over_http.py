"""GraphQL over HTTP: the specification, and the requests that cannot be run."""

import json
from pathlib import Path

import pytest

from tests.support.clients import Rest, http_client
from tests.support.node import run_node
from tests.support.streams import server_sent_events


@pytest.mark.exhaustive
@pytest.mark.needs_app
def test_the_graphql_http_audit_finds_nothing(server):
    results = json.loads(run_node("node", Path(__file__).with_name("audit.mjs"), f"{server.url}/graphql"))
    binding = [result for result in results if result["name"].startswith(("MUST", "SHOULD"))]
    assert len(binding) > 30
    assert [result for result in binding if result["status"] != "ok"] == []


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize(
    ("operation", "code"),
    [
        ({}, "MISSING_FIELD"),
        ({"query": "{ games { id } }", "variables": 3, "type": "subscribe"}, "EXPECTED_OBJECT"),
        ({"query": "{ games { id } }", "operationName": "Other"}, "NO_SUCH_OPERATION"),
        ({"query": "query A { games { id } } query B { games { id } }"}, "NO_SUCH_OPERATION"),
        ({"query": "fragment F on Query { games { id } }"}, "NO_SUCH_OPERATION"),
        ({"query": 'subscription { match(id: "x") { id } }'}, "SOCKET_NEEDED"),
    ],
    ids=range(6),
)
def test_an_operation_that_cannot_be_run_is_refused_with_a_code(server, method, operation, code):
    sent = {"params" if method == "GET" else "json": operation}
    response = http_client(server.url).request(method, "/graphql", **sent)
    assert (response.status_code, response.json()["errors"][0]["extensions"]["code"]) == (400, code)


def test_a_graphql_request_sent_the_wrong_way_is_refused_with_a_code(server):
    http, mutation = (
        http_client(server.url),
        {"query": 'mutation { createPlayer(name: "Zoé") { __typename } }'},
    )
    unwritable = json.dumps({**mutation, "operationName": "\ud800"})
    as_json = {"Content-Type": "application/json; charset=utf-8"}
    for response, status, code in (
        (http.put("/graphql", json=mutation), 405, "METHOD_NOT_ALLOWED"),
        (http.get("/graphql", params=mutation), 405, "POST_NEEDED"),
        (http.post("/graphql", data=mutation), 400, "JSON_TYPE_NEEDED"),
        (http.post("/graphql", content=unwritable, headers=as_json), 400, "NO_SUCH_OPERATION"),
    ):
        assert (response.status_code, response.json()["errors"][0]["extensions"]["code"]) == (status, code)


FOLLOW = "subscription($id: ID!) { match(id: $id) { id } }"


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize(
    ("operation", "complaint"),
    [
        ({"query": "subscription { match(id: "}, "Syntax Error"),
        ({"query": "{ games {" + " " * 400}, "Syntax Error"),
        ({"query": "subscription { nothing }"}, "nothing"),
        ({"query": "{ games { nothing } }"}, "nothing"),
        ({"query": FOLLOW}, "$id"),
        ({"query": "query($id: ID!) { match(id: $id) { __typename } }"}, "$id"),
        ({"query": FOLLOW, "variables": 3}, "EXPECTED_OBJECT"),
        ({"query": FOLLOW, "operationName": "Other"}, "NO_SUCH_OPERATION"),
        ({"query": "{ a" * 30 + "}" * 30}, "QUERY_TOO_LARGE"),
        ({"query": "{" + " ".join(f"a{n}: games {{ id }}" for n in range(60)) + "}"}, "QUERY_TOO_LARGE"),
        ({}, "MISSING_FIELD"),
    ],
    ids=range(11),
)
def test_an_error_before_execution_comes_as_a_next_event(server, method, operation, complaint):
    sent = {"params" if method == "GET" else "json": operation}
    with server_sent_events(Rest(server.url), method, "/graphql", **sent) as events:
        (first, result), (last, _) = events
    assert (first, list(result), last) == ("next", ["errors"], "complete")
    assert complaint in json.dumps(result)


def test_a_client_of_events_is_told_of_a_bad_body_by_an_event_and_of_a_bad_token_by_a_status(server):
    http = http_client(server.url)
    http.headers.update({"Accept": "Text/Event-Stream; charset=utf-8", "Content-Type": "application/json"})
    for body, code in (("{", "NOT_JSON"), (json.dumps({"query": " " * 300_000}), "BODY_TOO_LARGE")):
        response = http.post("/graphql", content=body)
        assert (response.status_code, response.text.partition("\n")[0]) == (200, "event: next")
        assert code in response.text
    unknown = {"Authorization": "Bearer unknown"}
    assert http.post("/graphql", json={"query": FOLLOW}, headers=unknown).status_code == 401
    either = {"Accept": "application/json, text/event-stream"}
    assert (
        "Syntax Error"
        in http.post("/graphql", json={"query": "{"}, headers=either).json()["errors"][0]["message"]
    )
