"""The examples, and every snippet of the docs, against a live server."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ardoise_core import games
from ardoise_service.runtime import conda_forge
from tests.support.clients import Graphql, Rest
from tests.support.markers import sampled
from tests.support.node import run_node
from tests.support.servers import ADMIN_TOKEN, Command, eventually

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
PASS_AT_ONCE = """legal = match["legalMoves"]
    if legal == ["stop"]:
        print("I wait", flush=True)
        return BotMove("stop", 10**9)
    return BotMove("pass" if "pass" in legal else legal[0])"""
"""In place of the example's `think`, for Lettres sup'."""
PAGES = [
    page for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))] if ">>>" in page.read_text()
]


def snippets(language, page="api.md"):
    guide = (ROOT / "docs/programming" / page).read_text()
    found = re.findall(rf"```{language}\n(.*?)```", guide, re.DOTALL)
    assert found
    return found


def terminal(server, game, typed):
    command = [sys.executable, EXAMPLES / "terminal.py", server.url, game]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout


def test_the_terminal_client_plays_a_match_to_its_end_and_shows_a_refusal(server):
    output = terminal(server, "architecte", "fly away\n" + "#1\n" * 100)
    assert "door N" in output
    assert re.search(r"You (won|lost) \(", output)
    assert output.count("A move, its #number") > 3


@pytest.mark.parametrize("game_id", sampled(games.IDS, quick=["morpion", "donjon"]))
def test_the_terminal_client_can_play_any_game(server, game_id):
    # A bot that cannot decode a secret message loses before our second move.
    endings = "You lost (RESIGNED).\n", "You won (BOXES_FULL).\n"
    assert terminal(server, game_id, "#1\n" + "resign\n" * 3).endswith(endings)


def test_the_bot_is_short_takes_a_challenge_and_plays_it_out(server):
    assert len((EXAMPLES / "bot.py").read_text().splitlines()) < 140
    bot, zoe = Command(EXAMPLES / "bot.py", server.url, program=sys.executable), Rest(server.url)
    bot.ready = "Challenge me"
    with bot:
        match = zoe.create(
            "architecte", terms={"opponent": eventually(lambda: re.search(r"id (\w+)\n", bot.output))[1]}
        )
        while (match := zoe.at_my_turn(match))["status"] != "finished":
            zoe.play(match, match["legalMoves"][0])
    assert match["players"][1]["isProgram"]
    assert {entry["seat"] for entry in zoe.record(match)["log"]} == {0, 1}


@pytest.mark.exhaustive
def test_the_bot_is_listed_stays_online_and_plays_a_word_game_on_the_ladder(server):
    made = Rest(server.url, None).do("createPlayer", name="Hasard", isProgram=True)
    own, admin = Rest(server.url, token=made["token"]), Rest(server.url, token=ADMIN_TOKEN)
    arguments = made["token"], "--rest", "0.5", "--games", "mots-croises"
    bot = Command(EXAMPLES / "bot.py", server.url, *arguments, program=sys.executable)
    bot.ready = "In the directory: waiting"
    with bot:
        admin.do("adminApproveBot", playerId=made["id"])
        eventually(
            lambda: [
                each for each in own.do("bots")["items"] if each["id"] == made["id"] and each["isOnline"]
            ]
        )
        eventually(lambda: own.do("myListing")["ratings"])
    own.do("withdrawListing")
    first = own.do("myMatches")["items"][-1]
    assert (first["isLadder"], first["status"]) == (True, "finished")
    assert first["reason"] != "TIMED_OUT"
    assert {entry["seat"] for entry in own.record(first)["log"]} == {0, 1}


@pytest.mark.exhaustive
def test_the_bot_plays_the_next_letter_after_it_has_passed(server, tmp_path):
    """Having passed, our level gives a move so late that the letter ends first, and the wait must end too."""
    (tmp_path / "bot.py").write_text(
        (EXAMPLES / "bot.py").read_text().replace("return choose_move(match, args.level)", PASS_AT_ONCE)
    )
    bot, zoe = Command(tmp_path / "bot.py", server.url, program=sys.executable), Rest(server.url)
    bot.ready = "Challenge me"
    with bot:
        opponent = eventually(lambda: re.search(r"id (\w+)\n", bot.output))[1]
        match = zoe.create("lettres-sup", terms={"opponent": opponent})
        for letters in (1, 2):
            while "pass" not in (match := zoe.at_my_turn(match))["legalMoves"]:
                zoe.play(match, match["legalMoves"][0])
            eventually(lambda letters=letters: bot.output.count("I wait") == letters)
            zoe.play(match, "pass")


def test_the_bot_says_when_its_address_is_not_a_server_s(server):
    command = [sys.executable, EXAMPLES / "bot.py", server.url.removeprefix("http://")]
    assert subprocess.run(command, capture_output=True, text=True).stderr.startswith("No Ardoise server")


@pytest.mark.exhaustive
def test_the_typescript_client_builds_from_the_schema_and_plays(server, tmp_path):
    folder = tmp_path / "examples" / "typescript"
    shutil.copytree(
        EXAMPLES / "typescript", folder, ignore=shutil.ignore_patterns("node_modules", "dist", "generated")
    )
    (tmp_path / "schema").symlink_to(ROOT / "schema")
    run_node("npm", "ci", "--include=dev", cwd=folder)
    run_node("npm", "run", "build", cwd=folder)
    assert re.search(
        r"([XO.]{9}\n){9}\w+, won by seat", run_node("npm", "start", "--", server.url, cwd=folder)
    )


def test_the_shell_snippets_of_the_guide_run(server):
    jq = Path(shutil.which("jq") or conda_forge.fetch("jq", "1", "jq"))
    parts = [snippet for page in ("api.md", "groups.md", "puzzles.md") for snippet in snippets("sh", page)]
    script = "\n".join(parts).replace("http://127.0.0.1:8000", server.url)
    environment = {
        **os.environ,
        "PATH": f"{jq.parent}{os.pathsep}{os.environ['PATH']}",
        "no_proxy": "127.0.0.1",
    }
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script], capture_output=True, text=True, env=environment
    )
    assert done.returncode == 0, done.stderr
    assert re.search(r'"[.O]{5}X[.O]{6}"', done.stdout)
    assert '"code"' not in done.stdout.replace('"code":null', "")
    assert "event: complete" in done.stdout
    assert re.search(r'"Café des jeux"\n\d+\n"\w+"\n{"isFinished":false,', done.stdout)


def test_the_graphql_snippets_of_the_guide_run(server):
    zoe = Graphql(server.url)
    start, play, follow = snippets("graphql")
    match = zoe.call(start)
    assert zoe.call(play, id=match["id"], move="E5", turn=match["turn"])["view"]["rows"][4] == "....X...."
    zoe.resign(match)
    request = {"query": follow, "variables": {"id": match["id"]}}
    assert (
        '"FINISHED"' in zoe.http.post("/graphql", json=request, headers={"Accept": "text/event-stream"}).text
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_python_snippets_of_the_docs_hold(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)
