"""The players. Each is a thread that knows only the public API, and notes what it was told."""

import contextlib
import threading
import time
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from ardoise_core import Refusal, games, words
from ardoise_core.bots.contract import Level, Situation, chooser_of
from ardoise_core.engine.codec import decode
from ardoise_core.engine.notation import tidy
from tests.support.chaos.app_client import AppClient
from tests.support.chaos.audit import MatchAudit, listing_violations
from tests.support.chaos.client import GivenUp, NoAnswer, RetryingClient
from tests.support.clients import Refused
from tests.support.matches import samples_of

# A bot takes its time over a sheet, and the end of the test waits for it.
_OPTIONS = {"lettres-sup": {"pace": "turns", "seconds": 5}}
_CLOCKS = None, None, 5, 60
"""Seconds a move. Nobody resigns at 5, so those matches end only if their deadline fires."""
_OVER_HTTP = partial(RetryingClient, uses_graphql=False), partial(RetryingClient, uses_graphql=True)
_EVERY_KIND = *_OVER_HTTP, AppClient


class Players:
    """Keeps a number of matches in play: each thread starts a new one when its own ends."""

    def __init__(self, ports, match_count, pause, seed):
        self.ports, self.pause = ports, pause
        self.audits, self.violations, self.counts = [], [], Counter()
        self.is_leaving = self.is_given_up = False
        self.sending = threading.Event()
        """Set whenever a move is about to be sent."""
        self._failure_comes = threading.Condition()
        self._seated = []
        self._counting = threading.Lock()
        self._threads = [
            threading.Thread(
                target=self._play_matches, args=(number, Random(f"{seed} {number}")), daemon=True
            )
            for number in range(match_count)
        ]
        self._threads.append(threading.Thread(target=self._resign_matches, args=(Random(seed),), daemon=True))

    def __enter__(self):
        games.every_game()
        words.warm()
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *error):
        self.is_given_up = True

    def count(self, name, amount=1):
        with self._counting:
            self.counts[name] += amount

    def start_beside(self, play):
        """In one more thread, which must end soon after the players begin to leave."""
        self._threads.append(threading.Thread(target=self.noting_violations()(play), daemon=True))
        self._threads[-1].start()

    @contextlib.contextmanager
    def seated(self, count, random, first_number=0, kinds=_OVER_HTTP):
        """So many new players, who take the kinds of client in turn."""
        numbers = range(first_number, first_number + count)
        seated = [_Player(self, Random(random.random()), kinds[each % len(kinds)]) for each in numbers]
        self._seated += seated
        with contextlib.ExitStack() as held:
            for player in seated:
                held.callback(player.client.close)
            yield seated

    def wait_for_failure(self):
        """Holds a request back for a while, so that it is on its way when the next failure comes."""
        with self._failure_comes:
            if not self.is_leaving and self._failure_comes.wait(4 * self.pause):
                self.count("rounds and pairings begun just before a failure")

    def announce_failure(self):
        with self._failure_comes:
            self._failure_comes.notify_all()

    def leave(self, seconds):
        """Each player resigns at their turn. A match still going after this long is stranded."""
        self.is_leaving, limit = True, time.monotonic() + seconds
        for thread in self._threads:
            thread.join(max(0, limit - time.monotonic()))

    def check_history(self, match_ids):
        """Whoever played one of these reads all their lists again, and the records of these."""
        for player in list(self._seated):
            # A match that is still being noted is left for the last check.
            ended = {audit.match_id: audit for audit in list(player.audits) if audit.record}
            if not match_ids & {audit.match_id for audit in list(player.audits)}:
                continue
            with self.noting_violations(), contextlib.closing(player.client.on_other_device()) as client:
                results = {name for name, audit in ended.items() if audit.has_result}
                self.violations += listing_violations("myMatches", client.every_id("myMatches"), ended)
                self.violations += listing_violations("myResults", client.every_id("myResults"), results)
                for match_id in match_ids & ended.keys():
                    if client.call("record", matchId=match_id) != ended[match_id].record:
                        self.violations.append(f"{match_id}: its record changed when it was archived")
                    self.count("records read again")

    def _resign_matches(self, random):
        """So that the archiver always has something to copy."""
        with self.noting_violations(), self.seated(1, random) as (player,):
            while not (self.is_leaving or self.is_given_up):
                player.resign(player.client.call("createMatch", game="morpion", seats=["me", "bot:easy"]))
                time.sleep(1)

    def _play_matches(self, number, random):
        rank, index = divmod(number, len(games.IDS))
        game_id, has_guest = games.IDS[index], rank % 2 == 0
        options = _OPTIONS.get(game_id, samples_of(game_id).SETUPS[0])
        with (
            self.noting_violations(),
            self.seated(1 + has_guest, random, number, _EVERY_KIND) as (host, *guests),
            ThreadPoolExecutor(1) as threads,
        ):
            while not self.is_leaving:
                seats = random.sample(["me", "open" if has_guest else "bot:easy"], 2)
                seconds = random.choice(_CLOCKS)
                match = host.client.call(
                    "createMatch", game=game_id, seats=seats, options=options, secondsPerMove=seconds
                )
                audit = MatchAudit(match["id"], game_id, match["commitment"])
                self.audits.append(audit)
                others = [
                    threads.submit(
                        guest.play, audit, guest.client.call("joinMatch", code=match["code"]), seconds
                    )
                    for guest in guests
                ]
                host.play(audit, match, seconds)
                for other in others:
                    other.result()
                audit.record = host.client.call("record", matchId=match["id"])

    @contextlib.contextmanager
    def noting_violations(self):
        try:
            yield
        except GivenUp:
            pass
        except Exception:
            self.violations.append(traceback.format_exc())


class _Player:
    def __init__(self, players, random, kind_of_client):
        self._players, self._random, self.audits = players, random, []
        self.client = kind_of_client(players, random)

    def resign(self, match):
        """Returns the match's audit."""
        audit = MatchAudit(match["id"], match["game"], match["commitment"])
        self._players.audits.append(audit)
        try:
            self.play(audit, match, None, resigns=True)
        except Refused:
            # The caller says whether the match may be gone.
            self._players.audits.remove(audit)
            raise
        audit.record = self.client.call("record", matchId=match["id"])
        return audit

    def play(self, audit, match, seconds, *, resigns=False):
        self.audits.append(audit)
        with self.client.at_table(audit, match["seat"]):
            self._play_to_end(audit, match, seconds, resigns)

    def _play_to_end(self, audit, match, seconds, resigns):
        players, seat, game = self._players, match["seat"], games.load(audit.game)
        told = audit.acknowledged[seat]
        while match["status"] != "finished":
            move = "resign" if resigns else self._choose(game, match, audit, seconds)
            if move is None:
                # With both seats to act, a bot's secret move changes nothing that can be waited for.
                is_due = seat in match["toAct"]
                time.sleep(0.3 * is_due)
                seen = self.client.call("match", id=match["id"], after=None if is_due else match["version"])
            else:
                try:
                    seen = self._send(match, move, game)
                except Refused:
                    players.count("refused moves")
                    seen = self.client.call("match", id=match["id"])
                else:
                    told.append(_as_recorded(game, move))
                    players.count("matches resigned at once" if resigns else "acknowledged moves")
            if seen["version"] < match["version"]:
                players.count("versions that went back")
            match = seen

    def _choose(self, game, match, audit, seconds):
        players, random = self._players, self._random
        if match["seat"] not in match["toAct"]:
            return None
        if players.is_leaving:
            # Resigning while a bot owes a move would hide that it never makes it.
            awaits_bot = set(match["toAct"]) - audit.acknowledged.keys()
            return None if awaits_bot or (seconds == 5 and not game.keeps_own_time) else "resign"
        time.sleep(random.uniform(0, min(2 * players.pause, (seconds or 60) / 2)))
        view, legal = decode(game.view_type, match["view"]), tuple(match["legalMoves"])
        move = chooser_of(game)(Situation(match["seat"], view, legal, Level.EASY, random)).move
        # Some moves have a typo, so that the dictionary has words to refuse.
        return move[:-1] + "Q" if random.random() < 0.05 else move

    def _send(self, match, move, game):
        players, random, client = self._players, self._random, self.client
        sent = {"matchId": match["id"], "move": move, "idempotencyKey": f"{random.getrandbits(64):x}"}
        # Without its turn, nothing but the key keeps a move from being played twice.
        sent["turn"] = random.choice([match["turn"], None])
        players.sending.set()
        try:
            seen = client.call_once("playMove", **sent)
        except NoAnswer:
            players.count("moves sent again for want of an answer")
            since = client.call("history", matchId=match["id"], after=match["version"])
            if (match["seat"], _as_recorded(game, move)) in ((each["seat"], each["move"]) for each in since):
                players.count("of which had been played already")
            seen = client.call("playMove", **sent)
        if seen["pending"]:
            players.count("moves left pending")
        while seen["pending"]:
            seen = client.call("playMove", **sent)
        if random.random() < 0.1:
            players.count("moves sent again on purpose")
            try:
                seen = client.call("playMove", **sent)
            except Refused as refusal:
                players.violations.append(
                    f"{match['id']}: {move} was acknowledged, then refused ({refusal.code})"
                )
        return seen


def _as_recorded(game, move):
    with contextlib.suppress(Refusal):
        return str(game.parse(tidy(move))) if move != "resign" else move
