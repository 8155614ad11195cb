"""Filling a server of the first release, and checking that a later one has it all.

`notes` is plain JSON: the players' tokens, the matches by name, and what the first release answered.
"""

import json
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from random import Random

from prometheus_client.parser import text_string_to_metric_families

from ardoise_core import read_record, verify
from tests.support.answers import losses
from tests.support.clients import Rest, http_client, move_each, refused
from tests.support.servers import eventually

DAY = 86_400
GAMES = [
    *("architecte", "bataille-navale", "bourse-aux-lettres", "course-a-la-voile", "donjon", "lettres-sup"),
    *("message-secret", "morpion", "mots-croises", "pair-impair", "tresor-du-dragon"),
]
WORD_GAMES = {"bourse-aux-lettres", "lettres-sup", "message-secret", "mots-croises"}
# A race would go on by itself while the test runs.
OPTIONS = {"lettres-sup": {"pace": "turns"}}
# An outage moves these.
TIMES = {"elapsed", "deadlines", "startedAt", "endedAt", "expiresAt", "createdAt"}


def next_move(player, view):
    """A hint where words are needed, and otherwise a listed move."""
    if view["game"] in WORD_GAMES or not view["legalMoves"]:
        return player.on(view, "hint")["move"]
    return Random(view["version"]).choice(view["legalMoves"])


def play_moves(match, players, count):
    """Whoever is to act moves, this many times or until the end."""
    for _ in range(count):
        views = [player.when(match, lambda now: not now["pending"]) for player in players]
        if views[0]["status"] == "finished":
            return
        player, view = next(
            (player, view)
            for player, view in zip(players, views, strict=True)
            if view["seat"] in view["toAct"]
        )
        player.play(match, next_move(player, view), nonce="a1" * 16)
    for player in players:
        player.when(match, lambda now: not now["pending"])


def end_match(player, match):
    if player.when(match, lambda now: not now["pending"])["status"] != "finished":
        player.resign(match)


def players_of(url, notes):
    return [Rest(url, token=notes["tokens"][name]) for name in ("zoe", "max")]


def begun(host, guest, game="morpion", seconds=None, **terms):
    match = host.create(game, seconds=seconds, terms=terms, **OPTIONS.get(game, {}))
    guest.join(match["code"])
    return {"id": match["id"]}


def fill(url):
    """What needs the workers. Returns the notes."""
    zoe, max_, tom = Rest(url, "Zoé"), Rest(url, "Max"), Rest(url, "Tom")
    matches = {}
    for game in GAMES:
        # With hints, a secret message is soon found.
        for state, moves in (("open", 2 if game == "message-secret" else 5), ("finished", 6)):
            match = matches[f"{state} {game}"] = begun(zoe, max_, game, 14 * DAY, allowsHints=True)
            play_moves(match, (zoe, max_), moves)
        end_match(max_, match)

    rated = matches["rated"] = begun(zoe, max_, isRated=True)
    move_each(rated, zoe, max_, times=3)
    max_.resign(rated)
    eventually(lambda: zoe.do("ratings", playerId=zoe.id)["items"])

    offer = matches["offer"] = begun(zoe, max_)
    move_each(offer, zoe, max_)
    max_.on(offer, "react", phrase="thanks")
    max_.on(offer, "makeOffer", kind="draw")

    matches["listed"] = zoe.create("pair-impair", seconds=3 * DAY, terms={"isListed": True})
    matches["challenge"] = zoe.create("donjon", terms={"opponent": max_.id})
    upload = zoe.do("importRecord", file=json.dumps(zoe.record(rated)))
    matches["upload"] = {"id": upload["matchId"], "watchKey": upload["watchKey"]}
    zoe.do("block", playerId=tom.id)
    reader = zoe.do("createToken", name="Reader", scopes=["read"])
    return {
        "tokens": {"zoe": zoe.token, "max": max_.token, "reader": reader["token"]},
        "phrase": zoe.do("createRecoveryPhrase")["phrase"],
        "matches": matches,
    }


def leave_work_undone(url, notes, subscription):
    """On a server with no workers: a word to check, a bot's turn, and a push for Max."""
    zoe, max_ = players_of(url, notes)
    matches = notes["matches"]
    max_.do("subscribeToPushes", **subscription)
    matches["pending"] = begun(zoe, max_, "mots-croises")
    assert zoe.play(matches["pending"], "D4=O E4=R", key="word")["pending"]
    matches["bot"] = {"id": zoe.create("morpion", seats=("bot:easy", "me"))["id"]}
    matches["push"] = begun(zoe, max_, seconds=3 * DAY)
    zoe.play(matches["push"], "C3", key="once")


def note_answers(url, notes):
    """Everything that the two players can read, but for what the workers will change."""
    notes["answers"] = {}
    for name, player in zip(("zoe", "max"), players_of(url, notes), strict=True):
        paths = ["/me", "/me/tokens", "/me/blocked", "/me/opponents", "/me/results?limit=50", "/push-key"]
        paths += [f"/players/{player.id}/ratings", "/lobby"]
        for title, match in notes["matches"].items():
            is_zoes_alone = title in ("listed", "challenge", "upload")
            if title not in ("pending", "bot") and (name == "zoe" or not is_zoes_alone):
                is_over = title.startswith(("finished", "rated", "upload"))
                parts = ["", "/history", "/record"] if is_over else ["", "/history"]
                key = f"?watchKey={match['watchKey']}" if title == "upload" else ""
                paths += [f"/matches/{match['id']}{part}{key}" for part in parts]
        notes["answers"][name] = {path: player.call("GET", path) for path in paths}


def assert_nothing_lost(url, notes):
    lost = []
    for name, player in zip(("zoe", "max"), players_of(url, notes), strict=True):
        for path, then in notes["answers"][name].items():
            now = player.call("GET", path)
            lost += losses(then, now, f"{name} {path} ", () if "/record" in path else TIMES)
            if "/record" in path:
                assert verify(read_record(json.dumps(now))).outcome
            if "deadlines" in then and any(then["deadlines"]):
                _assert_no_time_lost(then, now)
    assert lost == []


def _assert_no_time_lost(then, now):
    """However long ago the first release stopped."""
    assert list(map(bool, now["deadlines"])) == list(map(bool, then["deadlines"]))
    left = datetime.fromisoformat(next(filter(None, now["deadlines"]))) - datetime.now(UTC)
    assert then["secondsPerMove"] - 3600 < left.total_seconds() <= then["secondsPerMove"]


def metrics_of(server):
    """Each of Ardoise's series, as its name and the names of its labels."""
    with http_client(re.search(r"Metrics are at (\S+)/metrics", server.output)[1]) as http:
        families = text_string_to_metric_families(http.get("/metrics").text)
    samples = [each for family in families for each in family.samples if each.name.startswith("ardoise_")]
    return {" ".join([each.name, *sorted(each.labels)]) for each in samples}


def assert_play_goes_on(url, notes):
    zoe, max_ = players_of(url, notes)
    matches = notes["matches"]
    assert max_.at_my_turn(matches["pending"])["scores"] == [2, 0]
    assert len(zoe.at_my_turn(matches["bot"])["legalMoves"]) == 12 * 12 - 1
    assert zoe.play(matches["push"], "C3", key="once")["toAct"] == [1]
    assert zoe.on(matches["offer"], "answerOffer", kind="draw", accepts=True)["status"] == "finished"
    assert max_.join(matches["listed"]["code"])["status"] == "playing"
    assert max_.join(max_.do("inbox")["challenges"][0]["code"])["id"] == matches["challenge"]["id"]
    for game in GAMES:
        match = matches[f"open {game}"]
        play_moves(match, (zoe, max_), 1)
        end_match(max_, match)
        assert verify(read_record(json.dumps(zoe.record(match)))).outcome
    reader = Rest(url, token=notes["tokens"]["reader"])
    assert (reader.id, refused(reader.create, "morpion").code) == (zoe.id, "SCOPE_MISSING")
    assert Rest(url, name=None).do("recover", phrase=notes["phrase"])["name"] == "Zoé"


def wait_for_archive(data_dir):
    """Until the finished match of each game has moved there."""

    def count():
        with closing(sqlite3.connect(data_dir / "sqlite" / "archive.sqlite3")) as database:
            return database.execute("SELECT count(*) FROM matches").fetchone()[0]

    eventually(lambda: count() >= len(GAMES))
