"""Every game's free text carries a marker, which no operation, stream or push gives a stranger."""

import asyncio
import contextlib
import json
from dataclasses import replace

import pytest

from ardoise_core import Refusal, games, read_record, record_of, verify, write_record
from ardoise_core.engine.free_text import NOBODY
from ardoise_core.engine.replay import replay
from ardoise_core.engine.sight import history_from, sight_of
from ardoise_service.api.operations.operation import Admin
from ardoise_service.api.operations.registry import OPERATIONS, PUZZLES, STREAMS
from ardoise_service.common.callers import Caller
from ardoise_service.groups import members, spectate
from ardoise_service.matches import history, imports, join, masking, moves
from ardoise_service.matches.create import SeatChoice
from ardoise_service.model.hosted_match import Status
from ardoise_service.model.pushes import PUSH_DELAY
from ardoise_service.model.refusals import Unavailable
from ardoise_service.notifications import subscriptions
from ardoise_service.social import blocks
from tests.support.archiving_service import ArchivingService
from tests.support.clients import Refused
from tests.support.free_text import (
    Writer,
    authors_in,
    ended,
    has_text_among_strangers,
    nonce_of,
    setups_for_strangers,
    written_match,
)
from tests.support.group_scenes import Club
from tests.support.markers import sampled
from tests.support.matches import has_secrets, tables

MOVES = 14
WITH_TEXT = [game.id for game in games.every_game() if has_text_among_strangers(game)]
SPECTATOR = Caller(None, "en", address="192.0.2.1")
# The host reads what was typed, to judge a report.
FOR_PLAYERS = [operation for operation in OPERATIONS if operation.access is not Admin.TOKEN]
# A puzzle is slow to make, and reads no match.
QUERIES = [operation for operation in FOR_PLAYERS if operation.method == "GET" and operation not in PUZZLES]
ON_A_MATCH = [
    operation
    for operation in FOR_PLAYERS
    if operation.method != "GET" and "{matchId}" in operation.path and operation.name != "resign"
]
EVERY_MUTATION = sorted(
    (operation for operation in FOR_PLAYERS if operation.method != "GET"),
    key=lambda operation: operation.name == "deleteMe",
)


@pytest.fixture
def service(own_redis, tmp_path, seeded_matches, monkeypatch):
    monkeypatch.setattr(moves, "VERDICT_WAIT", 10)
    with asyncio.Runner() as runner:
        service = ArchivingService(own_redis, runner, f"sqlite:///{tmp_path}/archive.sqlite")
        yield service
        runner.run(service.services.close())


def arguments_for(operation, known):
    """A new operation's required arguments must be in `known`, or in its example."""
    values = {**operation.example, **known}
    given = {field.key: values[field.key] for field in operation.arguments if field.key in values}
    missing = [field.key for field in operation.arguments if not field.has_default and field.key not in given]
    assert not missing, f"{operation.name} needs {missing}"
    return given


def known_arguments(match_id, watch_key, game_id, player_id):
    return {
        "id": match_id,
        "matchId": match_id,
        "watchKey": watch_key,
        "game": game_id,
        "playerId": player_id,
        "code": "7K2M-9XQ4",
        "language": "fr",
        "word": "table",
        "name": "Lou",
        "tokenId": "none",
        "groupId": "none",
    }


class Onlooker:
    """A seat's player or a spectator, who keeps all that they are given, by where it came from."""

    def __init__(self, service, caller, seat):
        self.service, self.caller, self.seat = service, caller, seat
        self.received = {}
        self._streams = []
        match = hosted(service)
        other = service.max if caller == service.zoe else service.zoe
        game_id = match.metadata.terms.game
        self._known = known_arguments(match.id, match.metadata.watch_key, game_id, other.player)
        self._group = (
            {"id": match.metadata.group, "groupId": match.metadata.group} if match.metadata.group else {}
        )

    def keep(self, source, value):
        self.received.setdefault(source, []).append(value)

    def _call(self, operation, **more):
        in_group = self._group if operation.path.startswith("/groups/") else {}
        arguments = arguments_for(operation, self._known | in_group | more)
        return operation.call(self.service.services, self.caller, arguments, "body")

    def ask(self, operations):
        async def answer(services, caller, operation, more):
            try:
                await operation.check_access(services, caller)
                return await self._call(operation, **more)
            except Unavailable:
                raise
            except Refusal as refusal:
                return refusal.facts

        for operation in operations:
            takes_seat = any(field.key == "seat" for field in operation.arguments)
            for more in [{"seat": 0}, {"seat": 1}] if takes_seat else [{}]:
                self.keep(operation.name, self.service.do_with_workers(answer, self.caller, operation, more))

    def read_everything(self):
        self.ask(QUERIES)
        # GraphQL has the history as a field of a Match, and reads it in another way.
        for source, field in (("match", "Match.history"), ("groupMatch", "groupMatch.history")):
            self.keep(field, self.service.do(history.histories_of, self.caller, self.answers(source)[-1:]))

    def open_streams(self):
        async def follow(stream):
            with contextlib.suppress(Refusal):
                await stream.check_access(self.service.services, self.caller)
                async for item in self._call(stream, lingers=True):
                    self.keep(f"{stream.name} stream", item)

        self._streams = [self.service.loop.create_task(follow(stream)) for stream in STREAMS]

    def close_streams(self):
        async def close():
            async with asyncio.timeout(60):
                while not any(view.reason for view in self.received.get("match stream", [])):  # noqa: ASYNC110
                    await asyncio.sleep(0.005)
            for task in self._streams:
                task.cancel()
            await asyncio.wait(self._streams)
            assert all(task.cancelled() or task.exception() is None for task in self._streams)

        self.service.run(close())

    def leaks(self):
        return {source for source, values in self.received.items() if authors_in(values) - {self.seat}}

    def answers(self, source):
        """Those that were no refusal."""
        return [each for each in self.received[source] if not isinstance(each, dict)]

    def assert_records_verify(self):
        assert all(map(self.answers, ("match", "history", "record", "reel", "review")))
        for record in self.answers("record"):
            assert verify(read_record(write_record(record))).outcome == record.outcome


def moves_in(game_id):
    """The core's test shows that the other games take no marker, except in a nonce."""
    return MOVES if game_id in WITH_TEXT else 4


def hosted(service):
    return service.run(service.services.matches.load(service.match_id))


def watched_match(service, push_service, game_id, seats=None, **terms):
    """Every seat writes markers. Zoé, Max and a spectator look on: in play, at the end, and once archived."""
    players = [service.zoe, service.max]
    for device, caller in enumerate(players):
        service.do(subscriptions.subscribe_to_pushes, caller, **push_service.subscription(str(device)))
    count, options = seats or 2, setups_for_strangers(game_id, seats)[0]
    service.begin(game_id, ["me", *["open"] * (count - 1)], terms={"allows_hints": True, **terms}, **options)
    while len(players) < count:
        players.append(service.new_player("Lou"))
        service.do(join.join_match, players[-1], hosted(service).metadata.code)
    onlookers = [Onlooker(service, *each) for each in ((service.zoe, 0), (service.max, 1), (SPECTATOR, None))]
    for onlooker in onlookers:
        onlooker.open_streams()

    writers = [Writer(seat) for seat in range(count)]
    for _ in range(moves_in(game_id) * count // 2):
        if (match := hosted(service)).status is Status.FINISHED:
            break
        seat = match.to_act[0]
        move = writers[seat].move(match.referee, match.position)
        answer = service.play(players[seat], move, nonce=nonce_of(seat))
        if seat < 2:
            onlookers[seat].keep("playMove", answer)
        service.advance()
        service.advance(PUSH_DELAY)
    for onlooker in onlookers:
        onlooker.read_everything()
        onlooker.ask(ON_A_MATCH)
    for player in players[2:]:
        if hosted(service).status is Status.PLAYING:
            service.play(player, "resign")
    onlookers[1].ask([operation for operation in FOR_PLAYERS if operation.name == "resign"])
    service.advance(PUSH_DELAY)

    for onlooker in onlookers:
        onlooker.close_streams()
        onlooker.read_everything()
    assert service.archive()
    assert service.match_id not in service.in_redis()
    for onlooker in onlookers:
        onlooker.read_everything()
    for onlooker in reversed(onlookers):
        onlooker.ask(EVERY_MUTATION)
    for push in push_service.received:
        onlookers[int(push["device"])].keep("push", {**push, "headers": dict(push["headers"])})
    return onlookers


@pytest.mark.parametrize("game_id", sampled(games.IDS, quick=["lettres-sup"]))
def test_no_marker_reaches_a_stranger_or_a_spectator(service, push_service, game_id):
    onlookers = watched_match(service, push_service, game_id, is_listed=True)
    for onlooker in onlookers:
        assert onlooker.leaks() == set(), onlooker.seat
        assert onlooker.received["match"][0].is_text_masked == (game_id in WITH_TEXT)
        onlooker.assert_records_verify()
    sources = {source for onlooker in onlookers for source in onlooker.received}
    # This match is in no group, so the streams of a group and of a tournament refuse.
    streams = [stream for stream in STREAMS if not stream.path.startswith(("/groups/", "/tournaments/"))]
    assert sources >= {"push", *(f"{stream.name} stream" for stream in streams)}
    own_text_seen = [authors_in(onlooker.received["history"]) for onlooker in onlookers[:2]]
    assert any(own_text_seen) == (game_id in WITH_TEXT)


# The core's own test has the counts in between.
LARGER_TABLES = [table for table in tables(WITH_TEXT) if table.values[1] in (3, 4, 8)]


@pytest.mark.parametrize(("game_id", "seats"), LARGER_TABLES)
def test_no_marker_reaches_a_stranger_at_a_larger_table(service, push_service, game_id, seats):
    for onlooker in watched_match(service, push_service, game_id, seats, is_listed=True):
        assert onlooker.leaks() == set(), onlooker.seat
        onlooker.assert_records_verify()


@pytest.mark.exhaustive
@pytest.mark.parametrize("game_id", WITH_TEXT)
def test_friends_read_everything_and_their_spectator_nothing(service, push_service, game_id):
    zoe, max_, spectator = watched_match(service, push_service, game_id)
    assert zoe.leaks() | max_.leaks() >= {"match", "history", "record", "reel", "exportMe", "match stream"}
    assert not zoe.received["match"][0].is_text_masked
    assert spectator.leaks() == set()
    spectator.assert_records_verify()


@pytest.mark.exhaustive
def test_the_markers_are_found_once_masking_is_taken_out(service, push_service, monkeypatch):
    monkeypatch.setattr(masking, "other_seats", lambda referee, seat: NOBODY)
    zoe, max_, spectator = watched_match(service, push_service, "lettres-sup", is_listed=True)
    for_all = {"match", "match stream", "history", "Match.history", "record", "reel", "review"}
    assert spectator.leaks() >= for_all
    assert zoe.leaks() | max_.leaks() >= for_all | {"exportMe", "myMatches", "playMove", "myTurn stream"}


def group_match(service, game_id, seats):
    """A group, the players of a match in it, and a function that has them write markers, move by move."""
    club = Club(service)
    players = [service.zoe, *club.add(*["Lou"] * (seats - 1))]
    club.seat(*players, game=game_id, options=setups_for_strangers(game_id, seats)[0])

    def play():
        writers = [Writer(seat) for seat in range(seats)]
        for _ in range(MOVES * seats // 2):
            if (match := hosted(service)).status is Status.FINISHED:
                return
            seat = match.to_act[0]
            service.play(
                players[seat], writers[seat].move(match.referee, match.position), nonce=nonce_of(seat)
            )
            service.advance()
            yield

    return club, players, play


@pytest.mark.parametrize("game_id", sampled(WITH_TEXT, quick=["lettres-sup"]))
def test_in_a_group_a_marker_reaches_members_unless_its_author_is_blocked_or_out(service, game_id):
    club, players, play = group_match(service, game_id, seats=min(3, max(games.load(game_id).seats)))
    member, blocker, removed = club.add("Ada", "Eva", "Tom")
    service.do(blocks.block, blocker, players[0].player)
    club.do(members.remove_group_member, removed.player)
    onlookers = [Onlooker(service, caller, None) for caller in (member, blocker, removed, service.max)]
    for onlooker in onlookers:
        onlooker.open_streams()
    list(play())
    for player in players:
        if hosted(service).status is Status.PLAYING:
            service.play(player, "resign")
    for onlooker in onlookers:
        onlooker.close_streams()
        onlooker.read_everything()
        onlooker.assert_records_verify()

    of_member, of_blocker, *of_outsiders = onlookers
    assert [onlooker.leaks() for onlooker in of_outsiders] == [set(), set()]
    assert of_member.leaks() >= {"history", "groupMatch.history", "record", "reel"}
    assert not of_member.leaks() & {"match", "match stream", "Match.history", "group", "group stream"}
    everyone = set(range(len(players)))
    assert authors_in(*of_member.received.values()) == everyone
    assert authors_in(*of_blocker.received.values()) == everyone - {0}

    club.do(members.remove_group_member, players[1].player)
    afterwards = Onlooker(service, member, None)
    afterwards.read_everything()
    afterwards.assert_records_verify()
    assert authors_in(*afterwards.received.values()) == everyone - {1}


WITH_SECRETS = [game_id for game_id in games.IDS if has_secrets(game_id)]


@pytest.mark.parametrize("game_id", sampled(WITH_SECRETS, quick=["bataille-navale"]))
def test_a_big_screen_is_sent_a_spectators_side_even_with_a_seated_players_token(service, game_id):
    """The core's tests show that a spectator's sight and history hold no secret."""
    club, players, play = group_match(service, game_id, seats=2)
    for _ in play():
        match = hosted(service)
        sight = sight_of(match.referee, match.position, None)
        log = service.run(service.services.matches.log_of(match))
        past = history_from(match.referee, list(replay(match.referee, log)), None, match.metadata.notices)
        for player in players:
            view = club.do(spectate.get_group_match, match.id, by=player)
            assert (view.seat, view.view, view.scores, view.legal_moves) == (
                None,
                sight.view,
                sight.scores,
                (),
            )
            assert (view.pending, view.max_bid, view.refusal) == (None, None, None)
            assert service.do(history.histories_of, player, [view]) == [past]


@pytest.mark.parametrize("game_id", sampled(WITH_TEXT, quick=["tresor-du-dragon"]))
def test_no_marker_of_a_forged_record_reaches_a_spectator(service, game_id):
    positions = written_match(game_id, setups_for_strangers(game_id)[0], MOVES, is_forged=True)
    names = nonce_of(0), nonce_of(1)
    finished = write_record(record_of(ended(positions[-1]), names))
    unfinished = write_record(record_of(positions[-2], names))

    service.match_id = service.do(imports.import_record, service.zoe, finished).match_id
    of_import = Onlooker(service, SPECTATOR, None)
    of_import.read_everything()

    continued = service.do(
        imports.continue_match, service.zoe, unfinished, (SeatChoice.ME, SeatChoice("bot:easy"))
    )
    service.match_id = continued.id
    of_continued = Onlooker(service, SPECTATOR, None)
    of_continued.read_everything()
    service.play(service.zoe, "resign")
    of_continued.read_everything()

    for spectator in (of_import, of_continued):
        assert spectator.leaks() == set()
        spectator.assert_records_verify()


@pytest.mark.exhaustive
@pytest.mark.parametrize("game_id", WITH_TEXT)
def test_both_apis_of_a_real_server_give_a_spectator_no_marker(api, server, zoe, game_id):
    match = ended(written_match(game_id, setups_for_strangers(game_id)[0], MOVES, is_forged=True)[-1])
    record = replace(record_of(match), players=(nonce_of(0), nonce_of(1)))
    imported = zoe.do("importRecord", file=write_record(record))
    known = known_arguments(imported["matchId"], imported["watchKey"], game_id, zoe.id)
    spectator = api(server.url, "Lou")
    for operation in QUERIES:
        with contextlib.suppress(Refused):
            spectator.do(operation.name, **arguments_for(operation, known))
    file = json.dumps(spectator.record({"id": imported["matchId"]}, imported["watchKey"]))
    assert verify(read_record(file)).outcome == match.outcome
    assert authors_in(spectator.received) == set()
