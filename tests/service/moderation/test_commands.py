"""`ardoise admin` on a running service that has no admin token."""

import json
import subprocess

import pytest

from tests.support.clients import Rest, refused, seated, subscribed
from tests.support.servers import ARDOISE, Server, clean_environment

TRICKY_NAME = "x', BANNED \u2028\u200f\\"


def admin_command(*arguments):
    command = [ARDOISE, "admin", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=clean_environment())


def test_a_report_is_listed_and_a_ban_takes_effect_on_a_running_service(server):
    data_dir = server.arguments[server.arguments.index("--data-dir") + 1]
    zoe, max_ = Rest(server.url), Rest(server.url, "Max")
    player = max_.id
    zoe.do("report", playerId=player, reason="pestering")
    listed = json.loads(admin_command("reports", "--json", "--data-dir", data_dir).stdout)
    assert [each["reason"] for each in listed if each["playerId"] == player] == ["pestering"]
    done = admin_command("ban", player, "--data-dir", data_dir)
    assert (done.returncode, "BANNED" in done.stdout) == (0, True)
    assert f"Admin action from the command line: ban {player}" in done.stderr
    assert refused(max_.do, "me").code == "PLAYER_BANNED"


@pytest.mark.exhaustive
def test_every_command_works_with_the_page_off_and_prints_players_text_as_text(own_redis):
    def run(*arguments):
        done = admin_command(*arguments, "--redis-url", own_redis.url)
        assert done.returncode == 0, done.stderr
        assert all(line.isprintable() for line in done.stdout.split("\n"))
        return done.stdout

    with own_redis.api(ARDOISE_ADMIN_TOKEN="") as api:
        zoe, max_ = Rest(api.url), Rest(api.url, TRICKY_NAME)
        player, match = max_.id, seated(max_, zoe, "tresor-du-dragon")
        assert refused(zoe.do, "adminLog").code == "ADMIN_OFF"
        max_.play(match, "knight snap kev 0600000000")
        zoe.do("report", playerId=player, reason="words", matchId=match["id"])
        zoe.do("report", playerId=player, reason="name")
        assert "| knight snap kev 0600000000" in run("reports")
        assert "\\u200f" in run("find", "x", "banned")

        assert "'Jean Émile'" in run("rename", player.upper(), "Jean", "Émile")
        assert (max_.do("me")["name"], zoe.get(match)["players"][0]["name"]) == ("Jean Émile", "Jean Émile")
        reports = json.loads(run("reports", "--json"))
        assert ["BANNED" in each["nameThen"] for each in reports] == [True, True]
        run("close", reports[0]["id"])
        assert run("close", player) == "Reports closed: 1\n"
        assert (run("reports", "--json"), run("reports", "--closed").count("name then")) == ("[]\n", 2)

        group = max_.do("createGroup", name="Zut")
        zoe.do("joinGroup", code=group["code"])
        zoe.do("report", playerId=player, reason="name", groupId=group["id"])
        assert f"their group {group['id']} 'Zut'" in run("reports")
        run("rename-group", group["id"], "Les", "CM2")
        assert zoe.do("group", id=group["id"])["name"] == "Les CM2"

        with subscribed(max_, "inbox") as stream:
            next(stream)
            run("ban", player)
            assert refused(list, stream).code == "PLAYER_BANNED"
        assert zoe.get(match)["status"] == "finished"
        assert [each["id"] for each in json.loads(run("find", "--banned", "--json"))["items"]] == [player]
        run("unban", player)
        assert max_.id == player
        run("delete", player)
        assert refused(max_.do, "me").facts == {"isDeleted": True}

    actions = [each["action"] for each in json.loads(run("log", "--json"))]
    assert actions == ["delete", "unban", "ban", "rename-group", "close-report", "close-report", "rename"]
    assert "'Jean Émile' from the command line" in run("log")
    for arguments, code in ((["ban", player], "PLAYER_NOT_FOUND"), (["close", "x"], "REPORT_NOT_FOUND")):
        done = admin_command(*arguments, "--redis-url", own_redis.url)
        assert (done.returncode, code in done.stderr, "Traceback" in done.stderr) == (1, True, False)


@pytest.mark.exhaustive
def test_a_weak_token_stops_the_service_from_starting(tmp_path):
    with pytest.raises(AssertionError, match=r"ARDOISE_ADMIN_TOKEN .* hard to guess"):
        Server(tmp_path, environment={"ARDOISE_ADMIN_TOKEN": "admin"}).start()


@pytest.mark.exhaustive
def test_a_bot_is_listed_approved_and_refused(server):
    storage = "--data-dir", server.arguments[server.arguments.index("--data-dir") + 1]
    made = Rest(server.url, None).do("createPlayer", name=TRICKY_NAME, isProgram=True)
    bot = Rest(server.url, token=made["token"])
    bot.do("askToBeListed", games=["donjon"])
    assert f"{made['id']} {made['name']!r}, waiting, offline" in admin_command("bots", *storage).stdout
    done = admin_command("approve-bot", made["id"], *storage)
    assert f"from the command line: approve-bot {made['id']}" in done.stderr
    assert bot.do("myListing")["status"] == "listed"
    assert ", refused, " in admin_command("refuse-bot", made["id"], *storage).stdout
    assert bot.do("myListing")["status"] == "refused"
