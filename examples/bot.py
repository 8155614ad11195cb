"""A bot account that plays every game, accepts every challenge, and climbs the ladder once it is listed.

pip install httpx . && python examples/bot.py http://127.0.0.1:8000 [TOKEN]
"""

import argparse
import contextlib
import json
import random
import sys
import threading
import time
from collections import defaultdict
from itertools import cycle
from typing import Any

import httpx

from ardoise_core import games
from ardoise_core.bots.contract import BotMove, Level
from ardoise_core.bots.online import choose_move

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("url")
parser.add_argument("token", nargs="?", help="of an earlier run. Without it, a new account is made")
parser.add_argument("--name", default="Hasard", help="of a new account")
parser.add_argument("--level", type=Level, choices=list(Level), default=Level.MEDIUM)
parser.add_argument("--games", nargs="+", choices=games.IDS, default=games.IDS, help="to be listed for")
parser.add_argument("--rest", type=float, default=60, help="seconds between requests for a ladder match")
args = parser.parse_args()
api = httpx.Client(base_url=f"{args.url.rstrip('/')}/api/v1", timeout=60)
locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
handled_versions: dict[str, int] = {}


def think(match: dict[str, Any]) -> BotMove:
    """Your own bot goes here. `match` is all that this seat may know."""
    return choose_move(match, args.level)


def pause(url: str, turn: str, seconds: float) -> bool:
    """In a game of speed our bots take a person's time. False as soon as the turn is over."""
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        time.sleep(min(left, 1))
        if api.get(url).raise_for_status().json()["turn"] != turn:
            return False
    return True


def take_turns(match_id: str, lock: threading.Lock) -> None:
    """It has a thread of its own, so that a pause in one match holds up no other."""
    url, refusals = f"/matches/{match_id}", 0
    with lock:
        while True:
            try:
                match = api.get(url).raise_for_status().json()
                if match["seat"] not in match["toAct"]:
                    return
                # The server's dictionary may differ from ours, and refuse the same word for ever.
                is_stuck = refusals >= 3 and match["legalMoves"]
                choice = BotMove(random.choice(match["legalMoves"])) if is_stuck else think(match)
                if not pause(url, match["turn"], choice.delay / 1000):
                    continue
                # With `turn`, a move that comes too late is refused, and never lands on the next turn.
                played = api.post(f"{url}/moves", json={"move": choice.move, "turn": match["turn"]})
                refusals = refusals + 1 if played.status_code == 422 else 0
                played.raise_for_status()
            except httpx.HTTPError:
                time.sleep(1)


def accept(challenge: dict[str, Any], matches: list[dict[str, Any]]) -> None:
    joined = api.post("/matches/join", json={"code": challenge["code"]})
    if joined.is_server_error or "Retry-After" in joined.headers:
        joined.raise_for_status()
    idle = [
        match for match in matches if match["status"] == "playing" and match["seat"] not in match["toAct"]
    ]
    # People walk away from untimed matches. Giving up the oldest makes room, and the inbox then comes again.
    if idle and joined.json().get("code") == "TOO_MANY_OPEN_MATCHES":
        api.post(f"/matches/{idle[0]['id']}/resign")
    elif joined.is_error:
        api.delete(f"/me/challenges/{challenge['matchId']}")


def answer(inbox: dict[str, Any]) -> None:
    if "code" in inbox:  # A refusal, in place of an inbox.
        sys.exit(inbox["detail"])
    for challenge in inbox["challenges"]:
        accept(challenge, inbox["matches"])
    for match in inbox["matches"]:
        match_id, version = match["id"], match["version"]
        if match["status"] == "finished":
            api.put(f"/matches/{match_id}/seen", json={"version": version})
            locks.pop(match_id, None)
            handled_versions.pop(match_id, None)
        elif match["seat"] in match["toAct"] and handled_versions.get(match_id) != version:
            handled_versions[match_id] = version
            threading.Thread(target=take_turns, args=(match_id, locks[match_id]), daemon=True).start()


def climb() -> None:
    """A ladder match is refused until the host has approved the bot, and while its last one goes on."""
    for game in cycle(args.games):
        while True:
            time.sleep(args.rest)
            with contextlib.suppress(httpx.HTTPError):
                api.post("/ladder/matches", json={"game": game}).raise_for_status()
                break


def call_or_exit(method: str, path: str, **body: Any) -> Any:
    try:
        response = api.request(method, path, json=body or None)
        return response.json() if response.is_success else sys.exit(response.json()["detail"])
    except (httpx.HTTPError, ValueError) as failure:
        sys.exit(f"No Ardoise server answers at {args.url}: {failure}")


token = args.token or call_or_exit("POST", "/players", name=args.name, isProgram=True)["token"]
api.headers["Authorization"] = f"Bearer {token}"
me = call_or_exit("GET", "/me")
print("To be this bot again, pass the token", token)
listing = api.put("/me/listing", json={"games": args.games}).json()
print("In the directory:", listing.get("detail") or listing["status"])
print("Challenge me with the opponent id", me["id"], flush=True)
threading.Thread(target=climb, daemon=True).start()

# The stream sends the whole inbox first, then again after each change. While it is open, the bot is online.
while True:
    with contextlib.suppress(httpx.HTTPError), api.stream("GET", "/me/inbox/stream") as events:
        if events.status_code == 401:
            sys.exit("The token was revoked.")
        for line in events.iter_lines():
            if line.startswith("data: {"):
                answer(json.loads(line[6:]))
    time.sleep(2)
