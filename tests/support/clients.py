"""A player over REST or over GraphQL. Both give a Match in the JSON of REST, and raise `Refused`."""

import contextlib
import json
import ssl
from urllib.parse import quote

import httpx
import pytest
from websockets.sync.client import connect

from ardoise_service.api.operations.registry import OPERATIONS
from tests.support.graphql_requests import PROBLEM, as_rest, field_of, request_for
from tests.support.servers import eventually

_OPERATIONS = {operation.name: operation for operation in OPERATIONS}
# Making a context reads every certificate of the machine, which is slow, and loopback needs none.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Refused(Exception):
    def __init__(self, problem, status=None):
        super().__init__(problem)
        self.code, self.detail, self.facts, self.status = (
            problem["code"],
            problem["detail"],
            problem["facts"],
            status,
        )


def refused(action, *arguments, **named):
    with pytest.raises(Refused) as caught:
        action(*arguments, **named)
    return caught.value


def http_client(url):
    return httpx.Client(base_url=url, timeout=60, verify=_NO_CERTIFICATES, trust_env=False)


def given(**fields):
    return {name: value for name, value in fields.items() if value is not None}


class Client:
    def __init__(self, url, name="Zoé", token=None, language=None):
        """With no name and no token, a stranger."""
        self.url = url
        self.http = http_client(url)
        self.received = []
        """The text of every answer."""
        self.http.event_hooks["response"].append(
            lambda response: self.received.append(response.read().decode())
        )
        self.token = token or (name and self.create_player(name)["token"])
        self.http.headers.update(
            given(**{"Authorization": self.token and f"Bearer {self.token}", "Accept-Language": language})
        )

    def __del__(self):
        self.http.close()

    def when(self, match, condition):
        """The match, once the condition holds of it."""
        return eventually(lambda: condition(current := self.get(match)) and current)

    def at_my_turn(self, match):
        return self.when(match, lambda now: now["seat"] in now["toAct"] or now["status"] == "finished")

    @property
    def id(self):
        return self.do("me")["id"]

    def on(self, match, operation, **arguments):
        return self.do(operation, matchId=match["id"], **arguments)

    def create_player(self, name):
        return self.do("createPlayer", name=name)

    def games(self):
        return self.do("games")

    def create(self, game, seats=("me", "open"), seconds=None, terms=None, **options):
        return self.do(
            "createMatch", game=game, seats=seats, options=options, secondsPerMove=seconds, **terms or {}
        )

    def join(self, code):
        return self.do("joinMatch", code=code)

    def get(self, match, watch_key=None, after=None):
        return self.do("match", id=match["id"], watchKey=watch_key, after=after)

    def play(self, match, move, turn=None, key=None, nonce=None):
        return self.on(match, "playMove", move=move, turn=turn, idempotencyKey=key, nonce=nonce)

    def resign(self, match):
        return self.on(match, "resign")

    def history(self, match, watch_key=None):
        return self.on(match, "history", watchKey=watch_key)

    def matches(self, mine=False, cursor=None, limit=None):
        return self.do("myMatches", turn="mine" if mine else None, cursor=cursor, limit=limit)

    def word(self, language, word):
        return self.do("word", language=language, word=word)


class Rest(Client):
    def call(self, method, path, **request):
        response = self.http.request(method, f"/api/v1{path}", **request)
        self.status = response.status_code
        if response.is_error:
            assert response.headers["content-type"] == "application/problem+json"
            assert response.json()["status"] == response.status_code
            raise Refused(response.json(), response.status_code)
        return response.json()

    def do(self, operation, /, **arguments):
        """Any operation, by its name. Arguments that are None are left out."""
        operation, arguments = _OPERATIONS[operation], given(**arguments)
        in_path = {
            key: quote(arguments.pop(key), "") for key in [*arguments] if f"{{{key}}}" in operation.path
        }
        headers = {name: arguments.pop(key) for key, name in operation.headers.items() if key in arguments}
        has_query = operation.method in ("GET", "DELETE")
        sent = {"params": arguments} if has_query else {"content": json.dumps(arguments)}
        return self.call(operation.method, operation.path.format(**in_path), headers=headers, **sent)

    def record(self, match, watch_key=None):
        return self.on(match, "record", watchKey=watch_key)


class Graphql(Client):
    def call(self, query, **variables):
        return self._send({"query": query, "variables": variables})

    def _send(self, request):
        headers = {"Content-Type": "application/json"}
        answer = self.http.post("/graphql", content=json.dumps(request), headers=headers).json()
        _raise_any(answer.get("errors"))
        (result,) = answer["data"].values()
        if isinstance(result, dict) and "problem" in result:
            raise Refused(
                {
                    "code": result["problem"],
                    "detail": result["problemDetail"],
                    "facts": result["problemFacts"],
                }
            )
        return result

    def do(self, operation, /, **arguments):
        if operation == "history":
            fields = (
                f"history(after: {arguments.get('after', 0)}) {{ version seat move events {{ __typename }} }}"
            )
            return self.select({"id": arguments["matchId"]}, fields, arguments.get("watchKey"))["history"]
        return as_rest(self._send(request_for(operation, given(**arguments))), field_of(operation)[1].type)

    def select(self, match, fields, watch_key=None):
        call = f"match(id: $id, watchKey: $key) {{ ... on Match {{ {fields} }} {PROBLEM} }}"
        return self.call(f"query($id: ID!, $key: String) {{ {call} }}", id=match["id"], key=watch_key)

    def record(self, match, watch_key=None):
        self.on(match, "record", watchKey=watch_key)
        call = "record(matchId: $id, watchKey: $key) { ... on Record { file } }"
        query = f"query($id: ID!, $key: String) {{ {call} }}"
        return json.loads(self.call(query, id=match["id"], key=watch_key)["file"])


def _raise_any(errors):
    if errors:
        assert "code" in errors[0].get("extensions", {}), errors
        raise Refused({"detail": errors[0]["message"], **errors[0]["extensions"]})


@contextlib.contextmanager
def graphql_socket(url):
    with connect(
        url.replace("http", "ws") + "/graphql", subprotocols=["graphql-transport-ws"], proxy=None
    ) as socket:
        yield socket


def following(client, match, watch_key=None, *, patches=None):
    return subscribed(client, "match", id=match["id"], watchKey=watch_key, patches=patches)


def patched(old, patch):
    """As the API's guide says to apply a patch."""
    if isinstance(old, dict) and isinstance(patch, dict):
        return old | {key: patched(old[key], value) for key, value in patch.items()}
    return patch


@contextlib.contextmanager
def subscribed(client, name, *, patches=None, **arguments):
    """An iterator over what a subscription sends."""

    def stream():
        data = None
        while (message := json.loads(text := socket.recv(60)))["type"] != "complete":
            client.received.append(text)
            payload = message["payload"]
            _raise_any(payload if message["type"] == "error" else payload.get("errors"))
            data = payload["data"] or patched(data, payload["extensions"]["patch"])
            yield as_rest(data[name], field_of(name, "subscription")[1].type)

    with graphql_socket(client.url) as socket:
        payload = given(authorization=client.token and f"Bearer {client.token}", patches=patches)
        socket.send(json.dumps({"type": "connection_init", "payload": payload}))
        assert json.loads(socket.recv(60))["type"] == "connection_ack"
        operation = request_for(name, given(**arguments), "subscription")
        socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": operation}))
        yield stream()


def seated(first, second, game, **options):
    """A match that the first has created and the second has joined, as the first sees it."""
    match = first.create(game, **options)
    second.join(match["code"])
    return first.get(match)


def move_each(match, *players, times=1):
    """Have these players make listed moves, until each has made this many. Not for a game of free text."""
    moves_left = dict.fromkeys(players, times)
    while any(moves_left.values()):
        views = {player: player.get(match) for player in sorted(players, key=moves_left.get, reverse=True)}
        player = next(player for player, view in views.items() if view["legalMoves"])
        player.play(match, views[player]["legalMoves"][0])
        moves_left[player] = max(0, moves_left[player] - 1)


def played_out(first, second, game="morpion", moves=1, **options):
    """A finished match, won by the first once each has moved. It makes them past opponents."""
    match = seated(first, second, game, **options)
    move_each(match, first, second, times=moves)
    second.resign(match)
    return first.get(match)
