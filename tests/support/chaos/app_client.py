"""A client that moves as `pwa/src/hosts/online/send-move.ts` does: on a socket, or else over HTTP."""

import contextlib
import json
import time
from concurrent.futures import wait
from random import Random

from tests.support.chaos.app_documents import app_request
from tests.support.chaos.client import NoAnswer, RetryingClient
from tests.support.chaos.match_socket import MatchSocket
from tests.support.clients import Refused

ON_SOCKET = "moves acknowledged on a socket"
STREAM_DOWN = "moves that fell back to HTTP: the stream was down"
SOCKET_CLOSED = "moves that fell back to HTTP: the socket closed before answering"
SOCKET_SLOW = "moves that fell back to HTTP: the socket was slow"
SENT_BOTH_WAYS = "moves sent both ways at once, on purpose"

_HEAD_START_SECONDS = 1
_SHARE_SENT_BOTH_WAYS = 0.2
"""A socket on the loopback is seldom slow, so the two copies of a move would seldom race."""
_READ_AGAIN_SECONDS = 25
_CATCH_UP_SECONDS = 90
_TEMPORARY_CODES = "STORE_UNAVAILABLE", "BUSY"


class AppClient(RetryingClient):
    def __init__(self, players, random):
        self._socket = None
        super().__init__(players, random, uses_graphql=True)
        self._nonce = f"{random.getrandbits(64):x}"

    @contextlib.contextmanager
    def at_table(self, audit, seat):
        random, authorization = Random(self._random.random()), self._headers["Authorization"]
        self._socket = socket = MatchSocket(self._players, random, authorization, audit.match_id)
        try:
            yield
            fresh = self.call("match", id=audit.match_id)
            audit.followed[seat] = self._caught_up_with(fresh), fresh
            self._players.count("matches followed to their end on a socket")
            self._players.count("of which the end came as a patch", socket.is_patched)
        finally:
            self._socket = None
            socket.close()

    def call_once(self, operation, /, **arguments):
        if self._socket and operation == "playMove":
            return self._send_move(arguments | {"nonce": self._nonce})
        if self._socket and operation == "match":
            return self._read(arguments["id"], arguments.get("after"))
        return super().call_once(operation, **arguments)

    def _read(self, match_id, after):
        if after is not None and (
            match := self._socket.wait_for(lambda match: match["version"] > after, _READ_AGAIN_SECONDS)
        ):
            return _for_player(match)
        fresh = self._over_http("ReadMatch", matchId=match_id)
        if after is not None and fresh["version"] > after:
            # The app would have waited for ever.
            self._caught_up_with(fresh)
        return fresh

    def _caught_up_with(self, fresh):
        match = self._state_at(fresh["version"], _CATCH_UP_SECONDS)
        assert match, f"{fresh['id']}: its stream never brought version {fresh['version']}"
        return match

    def _state_at(self, version, seconds):
        match = self._socket.wait_for(lambda now: now["version"] >= version and not now["pending"], seconds)
        return match and _for_player(match)

    def _send_move(self, move):
        answer = self._socket.send(app_request("SendMove", **move))
        if answer is None:
            cause = STREAM_DOWN
        elif self._random.random() < _SHARE_SENT_BOTH_WAYS:
            cause = SENT_BOTH_WAYS
        elif match := self._state_after(answer):
            return match
        else:
            cause = SOCKET_CLOSED if answer.done() and not answer.result() else SOCKET_SLOW
        self._players.count(cause)
        try:
            match = self._over_http("PlayMove", **move)
        except Refused as refusal:
            self._require_same_verdict(move, answer, refusal.code)
            raise
        if not match["pending"]:
            self._require_same_verdict(move, answer, None)
        return match

    def _state_after(self, answer):
        """None unless the socket brings both the answer and its state within the head start."""
        limit = time.monotonic() + _HEAD_START_SECONDS
        if not wait([answer], _HEAD_START_SECONDS).done or not answer.result():
            return None
        acknowledgement = _result_in(answer.result())
        if acknowledgement["pending"]:
            return acknowledgement
        if match := self._state_at(acknowledgement["version"], limit - time.monotonic()):
            self._players.count(ON_SOCKET)
        return match

    def _require_same_verdict(self, move, answer, code_over_http):
        """The app believes whichever copy is answered first. A code of None is for a move that was played."""

        def compare(_):
            try:
                if not answer.result() or _result_in(answer.result())["pending"]:
                    return
                code = None
            except NoAnswer:
                return
            except Refused as refusal:
                code = refusal.code
            self._players.count("moves answered both ways")
            if (code is None) != (code_over_http is None):
                verdicts = f"{code or 'played'} on the socket, and {code_over_http or 'played'} over HTTP"
                self._players.violations.append(f"{move['matchId']}: {move['move']} was {verdicts}")

        if answer:
            answer.add_done_callback(self._players.noting_violations()(compare))

    def _over_http(self, name, **variables):
        _, body = self._send("POST", "/graphql", json.dumps(app_request(name, **variables)), {})
        assert "errors" not in body, body
        return _for_player(_result_in(body))


def _result_in(body):
    if errors := body.get("errors"):
        assert errors[0].get("extensions", {}).get("code") in _TEMPORARY_CODES, errors
        raise NoAnswer
    result = body["data"]["result"]
    if result.get("problemCode") in _TEMPORARY_CODES:
        raise NoAnswer
    if "problemCode" in result:
        raise Refused({**result, "code": result["problemCode"]})
    return result


def _for_player(match):
    """In REST's spelling, as far as a player reads it."""
    fields = {name: value for name, value in match.items() if name not in ("__typename", "viewJson")}
    return {**fields, "view": match["viewJson"], "status": match["status"].lower()}
