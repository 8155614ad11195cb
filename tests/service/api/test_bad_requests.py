"""Requests that are wrong in form, or too large, get a coded 4xx."""

import pytest

from tests.support.clients import Rest, http_client, refused


def in_chunks(size):
    yield from (b" " * 1000 for _ in range(size // 1000))


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 400, "NOT_JSON"),
        (b"[]", 400, "EXPECTED_OBJECT"),
        (b"[" * 10_000, 400, "JSON_TOO_DEEP"),
        (b'{"name": "\xe9"}', 400, "NOT_UNICODE"),
        (b" " * 300_000, 413, "BODY_TOO_LARGE"),
        (300_000, 413, "BODY_TOO_LARGE"),
    ],
    ids=range(6),
)
def test_a_bad_body_is_refused_by_both_apis(server, body, status, code):
    def post(path):
        content = in_chunks(body) if isinstance(body, int) else body
        return http_client(server.url).post(
            path, content=content, headers={"Content-Type": "application/json"}
        )

    rest, graphql = post("/api/v1/players"), post("/graphql")
    assert (rest.status_code, rest.json()["code"]) == (status, code)
    assert (graphql.status_code, graphql.json()["errors"][0]["extensions"]["code"]) == (status, code)


def test_a_body_that_has_no_required_field_may_be_left_out(server):
    zoe, max_ = Rest(server.url), Rest(server.url, "Max")
    match = zoe.create("morpion")
    max_.join(match["code"])
    zoe.resign(match)
    again = zoe.call("POST", f"/matches/{match['id']}/rematch")
    max_.call("DELETE", f"/me/challenges/{again['id']}")
    assert zoe.get(again)["reason"] == "CANCELLED"

    table = zoe.create("lettres-sup", seats=["me", "bot:easy", "open"])
    assert len(zoe.call("POST", f"/matches/{table['id']}/start")["players"]) == 2
    zoe.resign(table)


def test_a_delete_takes_its_arguments_in_the_query(server):
    zoe, max_ = Rest(server.url), Rest(server.url, "Max")
    robot = Rest(server.url, token=zoe.do("createPlayer", name="Robi", isProgram=True)["token"])
    match = zoe.create("donjon", seats=["me", "open", "open"], terms={"opponent": robot.id})
    max_.join(match["code"])
    robot.call("DELETE", f"/me/challenges/{match['id']}?opensSeat=true")
    assert zoe.get(match)["status"] == "waiting"
    zoe.on(match, "leaveMatch")


def test_a_body_with_a_byte_order_mark_is_read(server):
    assert (
        Rest(server.url).call("POST", "/players", content='{"name":\r\n"Zoé"}'.encode("utf-8-sig"))["name"]
        == "Zoé"
    )


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/nothing", 404, "NO_SUCH_ROUTE"),
        ("DELETE", "/games", 405, "METHOD_NOT_ALLOWED"),
        ("GET", "/matches/x?after=soon", 400, "EXPECTED_INTEGER"),
        ("GET", "/me/matches?turn=yours", 400, "NOT_A_CHOICE"),
        ("GET", "/words/fr/" + "a" * 200, 400, "BAD_LENGTH"),
    ],
    ids=range(5),
)
def test_a_bad_address_is_a_problem_document(server, method, path, status, code):
    refusal = refused(Rest(server.url).call, method, path)
    assert (refusal.status, refusal.code) == (status, code)
