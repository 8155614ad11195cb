"""A socket that follows one match with patches, and reconnects like `pwa/src/api/reconnecting-socket.ts`."""

import contextlib
import itertools
import json
import threading
from concurrent.futures import Future

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.chaos.app_documents import app_request
from tests.support.clients import patched
from tests.support.redis_nodes import HOST

_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.25, 4
_TIMEOUTS = {"open_timeout": 20, "ping_interval": 10, "ping_timeout": 5}


class MatchSocket:
    def __init__(self, players, random, authorization, match_id):
        self._players, self._random, self._match_id = players, random, match_id
        self._params = {"authorization": authorization, "patches": True}
        self.latest = None
        """The match, as rebuilt from what the stream has sent."""
        self.is_patched = False
        """Whether `latest` came as a patch."""
        self._changed = threading.Condition()
        self._socket, self._is_live, self._failures = None, False, 0
        self._answers, self._ids = {}, itertools.count()
        self._is_done = threading.Event()
        threading.Thread(target=players.noting_violations()(self._keep_following), daemon=True).start()

    def close(self):
        """The socket stays open for the answers that it owes, which are still to be checked."""
        with self._changed:
            self._changed.wait_for(lambda: not self._answers, 10)
            self._is_done.set()
            socket = self._socket
        if socket:
            socket.close()

    def wait_for(self, condition, seconds):
        """The match once the condition holds of it, or None after so long."""
        with self._changed:
            holds = self._changed.wait_for(lambda: self.latest and condition(self.latest), seconds)
            return self.latest if holds else None

    def send(self, request):
        """None if the stream is down. Otherwise a future of the answer, or of None if the socket closes."""
        with self._changed:
            if not self._is_live:
                return None
            operation_id = str(next(self._ids))
            answer = self._answers[operation_id] = Future()
            with contextlib.suppress(OSError, WebSocketException):
                self._subscribe(operation_id, request)
            return answer

    def _subscribe(self, operation_id, request):
        self._socket.send(json.dumps({"type": "subscribe", "id": operation_id, "payload": request}))

    def _keep_following(self):
        while not (self._is_done.is_set() or self._players.is_given_up):
            url = f"ws://{HOST}:{self._random.choice(self._players.ports)}/graphql"
            try:
                with connect(url, subprotocols=["graphql-transport-ws"], proxy=None, **_TIMEOUTS) as socket:
                    self._follow_on(socket)
            except (OSError, WebSocketException):
                pass
            finally:
                self._note_closed()
            self._wait_before_retry()

    def _wait_before_retry(self):
        delay = min(_FIRST_RETRY_SECONDS * 2**self._failures, _LONGEST_RETRY_SECONDS)
        self._failures += 1
        self._is_done.wait(delay * self._random.uniform(0.5, 1.5))

    def _follow_on(self, socket):
        with self._changed:
            if self._is_done.is_set():
                return
            self._socket = socket
        socket.send(json.dumps({"type": "connection_init", "payload": self._params}))
        assert json.loads(socket.recv(_TIMEOUTS["open_timeout"]))["type"] == "connection_ack"
        stream_ids = (f"stream {number}" for number in itertools.count())
        request = app_request("FollowMatch", id=self._match_id)
        self._subscribe(stream_id := next(stream_ids), request)
        for message in map(json.loads, socket):
            body = _body_of(message)
            if message["id"] != stream_id:
                self._note_answer(message["id"], body)
            elif not self._note_state(body):
                # The server has ended the stream, which is started again on the same socket.
                self._wait_before_retry()
                self._subscribe(stream_id := next(stream_ids), request)

    def _note_answer(self, operation_id, body):
        if answer := self._answers.get(operation_id):
            answer.set_result(body)
            with self._changed:
                del self._answers[operation_id]
                self._changed.notify_all()

    def _note_state(self, body):
        """False if the stream has ended."""
        patch = body.get("extensions", {}).get("patch")
        with self._changed:
            if patch is None and not body.get("data"):
                self._is_live = False
                self._players.count("streams ended by the server")
                assert all("code" in error.get("extensions", {}) for error in body.get("errors", ())), body
                return False
            assert self._is_live or patch is None, "a stream began with a patch"
            match = (body["data"] if patch is None else patched({"match": self.latest}, patch))["match"]
            if self.latest and match["version"] < self.latest["version"]:
                self._players.count("versions that went back")
            if patch is not None:
                self._players.count("patches")
            elif self.latest and not self._is_live:
                self._players.count("streams taken up again")
            self.latest, self.is_patched, self._is_live, self._failures = match, patch is not None, True, 0
            self._changed.notify_all()
        return True

    def _note_closed(self):
        with self._changed:
            self._is_live = False
        for operation_id in list(self._answers):
            self._note_answer(operation_id, None)


def _body_of(message):
    """As an answer over HTTP would have it."""
    return {"errors": message["payload"]} if message["type"] == "error" else message.get("payload", {})
