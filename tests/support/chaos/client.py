"""A player's API client. It retries, at any replica, until it has an answer."""

import contextlib
import copy
import http.client
import json
import time
from urllib.parse import urlencode

from ardoise_service.api.operations.registry import OPERATIONS
from tests.support.clients import Refused, given
from tests.support.graphql_requests import PROBLEM, request_for
from tests.support.redis_nodes import HOST

_OPERATIONS = {operation.name: operation for operation in OPERATIONS}
_MATCH = (
    "id game status code seat version turn toAct legalMoves pending commitment pairedMatchId view: viewJson"
)
_OVER_GRAPHQL = ("match", "playMove", "joinMatch")


class NoAnswer(Exception):
    pass


class GivenUp(Exception):
    pass


def _connections_to(ports):
    return [http.client.HTTPConnection(HOST, port, timeout=60) for port in ports]


class RetryingClient:
    def __init__(self, players, random, uses_graphql):
        self._players, self._random, self._uses_graphql = players, random, uses_graphql
        self._connections = _connections_to(players.ports)
        self._headers = {"Content-Type": "application/json"}
        player = self.call("createPlayer", name="Zoé")
        self.id = player["id"]
        self._headers["Authorization"] = f"Bearer {player['token']}"

    def close(self):
        for connection in self._connections:
            connection.close()

    def at_table(self, audit, seat):
        """Held while the player plays this match."""
        return contextlib.nullcontext()

    def on_other_device(self):
        """The same player, for another thread."""
        other = copy.copy(self)
        other._connections = _connections_to(self._players.ports)
        return other

    def every_id(self, operation):
        return [match["id"] for match in self.every_item(operation)]

    def every_item(self, operation):
        """Of a whole list, in pages so short that many span both stores."""
        pages = [self.call(operation, limit=3)]
        while cursor := pages[-1].get("next"):
            pages.append(self.call(operation, limit=3, cursor=cursor))
        return [match for page in pages for match in page["items"]]

    def call(self, operation, /, **arguments):
        while not self._players.is_given_up:
            try:
                return self.call_once(operation, **arguments)
            except NoAnswer:
                time.sleep(self._random.uniform(0.2, 1.5) * min(1, self._players.pause))
        raise GivenUp

    def call_once(self, operation, /, **arguments):
        # Only REST has long polls.
        is_graphql = self._uses_graphql and operation in _OVER_GRAPHQL and arguments.get("after") is None
        over = self._graphql if is_graphql else self._rest
        return over(operation, given(**arguments))

    def _rest(self, name, arguments):
        operation = _OPERATIONS[name]
        path = "/api/v1" + operation.path.format(**arguments)
        headers = {
            header: arguments.pop(key) for key, header in operation.headers.items() if key in arguments
        }
        rest = {key: value for key, value in arguments.items() if f"{{{key}}}" not in operation.path}
        if operation.method == "GET":
            status, answer = self._send("GET", f"{path}?{urlencode(rest)}", None, headers)
        else:
            status, answer = self._send(operation.method, path, json.dumps(rest), headers)
        if status >= 400:
            raise Refused(answer, status)
        return answer

    def _graphql(self, name, arguments):
        request = request_for(name, arguments)
        head = request["query"].partition("{ ... on Match")[0]
        request["query"] = f"{head} {{ ... on Match {{ {_MATCH} }} {PROBLEM} }} }}"
        _, answer = self._send("POST", "/graphql", json.dumps(request), {})
        assert "errors" not in answer, answer
        match = answer["data"][name]
        if "problem" in match:
            raise Refused({"code": match["problem"], "detail": match["problemDetail"], "facts": {}})
        return {**match, "status": match["status"].lower()}

    def _send(self, method, path, body, headers):
        connection = self._random.choice(self._connections)
        try:
            connection.request(method, path, body and body.encode(), self._headers | headers)
            response = connection.getresponse()
            text = response.read()
        except (OSError, http.client.HTTPException):
            connection.close()
            self._players.count("broken connections")
        else:
            if response.status < 500:
                return response.status, json.loads(text)
            self._players.count(f"answers of {response.status}")
            if response.status != 503 or not response.getheader("Retry-After"):
                self._players.violations.append(f"{method} {path} answered {response.status}: {text[:200]}")
        raise NoAnswer
