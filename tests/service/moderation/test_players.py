from dataclasses import replace

import pytest

from ardoise_core import Refusal
from ardoise_service.accounts import profile
from ardoise_service.common.admins import COMMAND_CALLER, log_action
from ardoise_service.model.name_filter import public_name
from ardoise_service.moderation import log, players, search
from ardoise_service.store import admin_log, player_search
from tests.support.clients import refused, seated


def found(service, query):
    return [player.name for player in service.do(search.find_players, COMMAND_CALLER, query).items]


def test_the_host_finds_renames_and_deletes_a_player_and_each_action_is_logged(server, admin, zoe, max_):
    player, match = max_.id, seated(zoe, max_, "morpion")
    assert [each["name"] for each in admin.do("adminPlayers", query=f" {player.upper()} ")["items"]] == [
        "Max"
    ]
    assert refused(admin.do, "adminPlayers", query=" ").code == "EMPTY_SEARCH"
    assert refused(admin.do, "adminRename", playerId=player, name=" ").code == "BAD_NAME"

    assert admin.do("adminRename", playerId=player, name=" Camille ")["name"] == "Camille"
    assert zoe.get(match)["players"][1]["name"] == "Camille"
    refusal = refused(max_.do, "rename", name="Max")
    assert (refusal.code, refusal.facts["days"]) == ("NAME_LOCKED", 30)

    admin.do("adminDelete", playerId=player)
    assert (refused(max_.do, "me").facts, zoe.get(match)["status"]) == ({"isDeleted": True}, "finished")
    for operation in ("adminDelete", "adminBan", "adminUnban", "adminPlayer"):
        assert refused(admin.do, operation, playerId=player).code == "PLAYER_NOT_FOUND"
    actions = [each for each in admin.do("adminLog")["items"] if each["playerId"] == player]
    assert [(each["action"], each["detail"], each["playerName"], each["address"]) for each in actions] == [
        ("delete", "", None, "127.0.0.1"),
        ("rename", "Camille", None, "127.0.0.1"),
    ]
    assert f"Admin action from 127.0.0.1: delete {player}" in server.output


def test_a_player_keeps_the_hosts_name_for_thirty_days(service):
    service.do(players.rename_player, COMMAND_CALLER, service.max.player, "Camille")
    service.back_up_and_restore()
    service.now += players.NAME_LOCK - 1
    with pytest.raises(Refusal, match="NAME_LOCKED"):
        service.do(profile.rename, service.max, "Max")
    service.now += 1
    assert service.do(profile.rename, service.max, "Max").name == "Max"


def test_a_rename_under_way_does_not_undo_the_hosts(service, monkeypatch):
    store = service.services.players
    own_rename = store.rename

    async def after_the_host(*arguments, **named):
        await players.rename_player(service.services, COMMAND_CALLER, service.max.player, "Camille")
        return await own_rename(*arguments, **named)

    monkeypatch.setattr(store, "rename", after_the_host)
    with pytest.raises(Refusal, match="NAME_LOCKED"):
        service.do(profile.rename, service.max, "Vilain")
    assert service.do(profile.me, service.max).name == "Camille"


def test_a_player_is_found_by_any_part_of_their_name_or_alias_however_it_is_typed(service, monkeypatch):
    monkeypatch.setattr(player_search, "KEYS_PER_STEP", 2)
    for name in ("Marie-Chloé", "Chloé", "🦊 + 🦊", "Лев"):
        service.new_player(name)
    hidden = service.new_player("snap 0600000000")
    assert found(service, "CHLOE") == ["Chloé", "Marie-Chloé"]
    assert found(service, "marie chloè") == ["Marie-Chloé"]
    assert [found(service, query) for query in ("🦊", "лев", "*", "Qwxz")] == [["🦊 + 🦊"], ["Лев"], [], []]
    for language in ("fr", "en"):
        alias = public_name("snap 0600000000", hidden.player, language)
        assert (alias != "snap 0600000000", found(service, alias.lower())[0]) == (True, "snap 0600000000")

    monkeypatch.setattr(search, "MAX_FOUND", 1)
    closest = service.do(search.find_players, COMMAND_CALLER, "chloé")
    assert ([player.name for player in closest.items], closest.total) == (["Chloé"], 2)


def test_the_log_keeps_the_newest_actions_and_a_player_cannot_write_in_it(service, monkeypatch, caplog):
    monkeypatch.setattr(admin_log, "MAX_LOGGED_ACTIONS", 3)
    for number in range(5):
        service.do(log_action, replace(COMMAND_CALLER, address="192.0.2.1"), "test", detail=str(number))
    with pytest.raises(Refusal, match="NOT_ADMIN"):
        service.do(log_action, service.zoe, "test")
    first = service.do(log.read_admin_log, COMMAND_CALLER, limit=2)
    second = service.do(log.read_admin_log, COMMAND_CALLER, first.next, limit=2)
    assert ([each.detail for each in first.items + second.items], second.next) == (["4", "3", "2"], None)
    assert caplog.messages[-1] == "Admin action from 192.0.2.1: test 4"
