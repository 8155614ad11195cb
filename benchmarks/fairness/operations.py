"""For each operation of the registry, the heaviest use of it that we know within one player's limits."""

import asyncio
import base64
from collections.abc import Awaitable, Callable
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from ardoise_core import Match
from ardoise_service.accounts.tokens import MAX_TOKENS
from ardoise_service.analysis.dictionary import MAX_WORD_LENGTH
from ardoise_service.common import rate_limits
from ardoise_service.common.pagination import MAX_PAGE_SIZE
from ardoise_service.common.rate_limits import MAX_CONNECTIONS_PER_PLAYER, MAX_OPEN_MATCHES
from ardoise_service.matches.lobby import MAX_LISTINGS_READ
from ardoise_service.matches.reactions import MAX_REACTIONS
from ardoise_service.model.ratings import SETTLING_MATCHES
from ardoise_service.social.blocks import MAX_BLOCKED
from benchmarks.fairness import records
from benchmarks.fairness.calls import Call, Player
from benchmarks.fairness.load import Load
from benchmarks.fairness.stage import Stage

Scenario = Callable[[Stage], Awaitable[Load]]

BURST = rate_limits.OPERATIONS_PER_PLAYER.amount
VISITOR_BURST = rate_limits.OPERATIONS_PER_ADDRESS.amount
REPLAYS = 12
"""Of calls that replay a large record. One caller's run one at a time, so more would only last longer."""
ANALYSES = rate_limits.ANALYSES_PER_CALLER.amount
SLOWEST_MASTER = "architecte"
VISITOR = Player()


def burst(*calls: Call) -> Load:
    """The calls in turn, over and over, up to a minute's allowance."""
    return Load([calls[number % len(calls)] for number in range(BURST if calls[0].token else VISITOR_BURST)])


def by_visitor(name: str, /, **arguments: Any) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        return burst(VISITOR.call(name, **arguments))

    return scenario


def by_newcomer(name: str, /, **arguments: Any) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        return burst((await stage.player()).call(name, **arguments))

    return scenario


def by_veteran(name: str, /, **arguments: Any) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        return burst((await stage.veteran()).call(name, **arguments))

    return scenario


def about_veteran(name: str) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        return burst(VISITOR.call(name, playerId=(await stage.veteran()).id))

    return scenario


def in_every_match(name: str, /, **arguments: Any) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        host, guest = await stage.players(2)
        match_ids = await stage.matches_between(host, guest)
        return burst(*(host.call(name, matchId=match_id, **arguments) for match_id in match_ids))

    return scenario


def of_large_record(name: str, /, **arguments: Any) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        # Several copies, so that a cache of one does not answer for all.
        copies = await imported(stage, records.resigned(records.large_save()), copies=REPLAYS)
        return Load([VISITOR.call(name, **copy, **arguments) for copy in copies])

    return scenario


async def imported(stage: Stage, match: Match, copies: int = 1) -> list[Any]:
    """The `matchId` and the `watchKey` of each copy."""
    player = await stage.player()
    return await stage.do_all([player.call("importRecord", file=records.file_of(match))] * copies)


# Accounts


async def rename(stage: Stage) -> Load:
    player = await stage.veteran()
    return Load(burst(player.call("rename", name="Bea"), player.call("rename", name="Ada")).calls, seconds=5)


async def delete_me(stage: Stage) -> Load:
    return Load(burst((await stage.last_use_of_veteran()).call("deleteMe")).calls, seconds=8)


async def link_device(stage: Stage) -> Load:
    links = await stage.do_all(player.call("createLink") for player in await stage.players(200))
    return burst(*(VISITOR.call("linkDevice", code=link["code"]) for link in links))


async def _player_with_phrase(stage: Stage) -> tuple[Player, str]:
    player = await stage.player()
    phrase = (await stage.do(player.call("createRecoveryPhrase")))["phrase"]
    await stage.do(player.call("confirmRecoveryPhrase", phrase=phrase))
    return player, phrase


async def confirm_recovery_phrase(stage: Stage) -> Load:
    player, phrase = await _player_with_phrase(stage)
    return burst(player.call("confirmRecoveryPhrase", phrase=phrase))


async def recover(stage: Stage) -> Load:
    _, phrase = await _player_with_phrase(stage)
    return burst(VISITOR.call("recover", phrase=phrase))


def with_every_token(name: str, /, **arguments: Any) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        player = await stage.player()
        await stage.do_all([player.call("createToken", name="Bot", scopes=["play"])] * (MAX_TOKENS - 1))
        if name == "tokens":
            return burst(player.call(name))
        others = [
            token for token in (await stage.do(player.call("tokens")))["items"] if not token["isCurrent"]
        ]
        return burst(*(player.call(name, tokenId=token["id"], **arguments) for token in others))

    return scenario


async def subscribe_to_pushes(stage: Stage) -> Load:
    """The player has no match, so nothing is ever pushed."""
    key = ec.generate_private_key(ec.SECP256R1()).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    p256dh, auth = (base64.urlsafe_b64encode(part).decode().rstrip("=") for part in (point, bytes(16)))
    player = await stage.player()
    return burst(player.call("subscribeToPushes", endpoint=f"{stage.url}/push", p256dh=p256dh, auth=auth))


# Other players


async def my_opponents(stage: Stage) -> Load:
    player, *opponents = await stage.players(1 + MAX_PAGE_SIZE)
    matches = await stage.matches(player, len(opponents))
    await stage.do_all(
        opponent.call("joinMatch", code=match["code"])
        for opponent, match in zip(opponents, matches, strict=True)
    )
    for opponent, match in zip(opponents, matches, strict=True):
        for mover, move in ((player, "A1"), (opponent, "B1"), (player, "resign")):
            await stage.do(mover.call("playMove", matchId=match["id"], move=move))
    return burst(player.call("myOpponents", limit=MAX_PAGE_SIZE))


async def leaderboard(stage: Stage) -> Load:
    players = await stage.players(MAX_PAGE_SIZE)

    async def play_in_full(host: Player, guest: Player) -> None:
        (match_id,) = await stage.matches_between(host, guest, 1, isRated=True, options={"target": 1})
        for column in "ABCD":
            await stage.do(host.call("playMove", matchId=match_id, move=f"{column}1"))
            await stage.do(guest.call("playMove", matchId=match_id, move=f"{column}2"))
        await stage.do(host.call("playMove", matchId=match_id, move="E1"))

    # Each meets the four before and the four after, which settles their rating.
    for distance in range(1, 1 + SETTLING_MATCHES // 2):
        await asyncio.gather(*map(play_in_full, players, players[distance:] + players[:distance]))
    return burst(VISITOR.call("leaderboard", game="morpion", limit=MAX_PAGE_SIZE))


async def block(stage: Stage) -> Load:
    player = await stage.player()
    return burst(*(player.call("block", playerId=other.id) for other in await stage.players(MAX_BLOCKED)))


def with_every_block(name: str) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        blocks = (await block(stage)).calls[:MAX_BLOCKED]
        await stage.do_all(blocks)
        return burst(
            *(Call(call.token, name, call.arguments if name == "unblock" else {}) for call in blocks)
        )

    return scenario


# Finding a match


async def lobby(stage: Stage) -> Load:
    """A full page, behind nearly as many listings of a blocked player as one request reads."""
    player, host, blocked = await stage.players(3)
    await stage.matches(host, isListed=True)
    await stage.matches(blocked, MAX_LISTINGS_READ - MAX_OPEN_MATCHES, isListed=True)
    await stage.do(player.call("block", playerId=blocked.id))
    return burst(player.call("lobby", limit=MAX_PAGE_SIZE))


def with_every_code(name: str) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        host, guest = await stage.players(2)
        return burst(*(guest.call(name, code=match["code"]) for match in await stage.matches(host)))

    return scenario


async def create_match(stage: Stage) -> Load:
    """As many matches as are allowed, in each of which a master is to move."""
    call = (await stage.player_of_bots()).call("createMatch", game=SLOWEST_MASTER, seats=["bot:master", "me"])
    return Load([call] * MAX_OPEN_MATCHES, seconds=5)


async def continue_match(stage: Stage) -> Load:
    file = records.file_of(records.large_save())
    return Load([(await stage.player()).call("continueMatch", file=file, seats=["me", "open"])] * REPLAYS)


async def import_record(stage: Stage) -> Load:
    file = records.file_of(records.resigned(records.large_save()))
    return Load([(await stage.player()).call("importRecord", file=file)] * REPLAYS)


def with_many_uploads(name: str) -> Scenario:
    async def scenario(stage: Stage) -> Load:
        player = await stage.player()
        file = records.file_of(records.resigned(Match.start("morpion")))
        uploads = await stage.do_all([player.call("importRecord", file=file)] * BURST)
        if name == "myUploads":
            return burst(player.call(name, limit=MAX_PAGE_SIZE))
        return burst(*(player.call(name, matchId=upload["matchId"]) for upload in uploads))

    return scenario


async def decline_challenge(stage: Stage) -> Load:
    player, *challengers = await stage.players(1 + 50)
    for challenger in challengers:
        (match_id,) = await stage.matches_between(challenger, player, 1)
        for mover, move in ((challenger, "A1"), (player, "B1"), (player, "resign")):
            await stage.do(mover.call("playMove", matchId=match_id, move=move))
    challenges = await stage.do_all(
        challenger.call("createMatch", game="morpion", seats=["me", "open"], opponent=player.id)
        for challenger in challengers
    )
    return burst(*(player.call("declineChallenge", matchId=match["id"]) for match in challenges))


async def leave_match(stage: Stage) -> Load:
    player = await stage.player()
    return burst(*(player.call("leaveMatch", matchId=match["id"]) for match in await stage.matches(player)))


async def start_match(stage: Stage) -> Load:
    """A master begins each."""
    player = await stage.player_of_bots()
    matches = await stage.matches(player, game=SLOWEST_MASTER, seats=["open", "me"])
    calls = [player.call("startMatch", matchId=match["id"], fillWith="bot:master") for match in matches]
    return Load(calls, seconds=3)


async def rematch(stage: Stage) -> Load:
    """The seats change, so that a master begins each."""
    player = await stage.player_of_bots()
    matches = await stage.matches(player, game=SLOWEST_MASTER, seats=["me", "bot:master"])
    await stage.do_all(player.call("resign", matchId=match["id"]) for match in matches)
    return Load([player.call("rematch", matchId=match["id"]) for match in matches], seconds=3)


# Playing


async def match(stage: Stage) -> Load:
    copies = await imported(stage, records.full_morpion(), copies=5)
    return burst(*(VISITOR.call("match", id=copy["matchId"], watchKey=copy["watchKey"]) for copy in copies))


async def play_move(stage: Stage) -> Load:
    """A move in every match, each of which a master answers."""
    player = await stage.player_of_bots()
    matches = await stage.matches(player, game=SLOWEST_MASTER, seats=["me", "bot:master"])
    moves = [player.call("playMove", matchId=each["id"], move=each["legalMoves"][0]) for each in matches]
    return Load(moves, seconds=3)


async def answer_offer(stage: Stage) -> Load:
    """Each takeback replays its match."""
    host, guest = await stage.players(2)
    match_ids = await stage.matches_between(host, guest)
    await stage.do_all(host.call("playMove", matchId=match_id, move="A1") for match_id in match_ids)
    await stage.do_all(host.call("makeOffer", matchId=match_id, kind="takeback") for match_id in match_ids)
    return burst(
        *(guest.call("answerOffer", matchId=each, kind="takeback", accepts=True) for each in match_ids)
    )


async def set_max_bid(stage: Stage) -> Load:
    """Against the other seat's own maximum, so that one call plays a whole auction."""
    host, guest = await stage.players(2)
    match_ids = await stage.matches_between(host, guest, game="bourse-aux-lettres")
    spun = await stage.do_all(host.call("playMove", matchId=each, move="spin 1") for each in match_ids)
    auctions = [each["id"] for each in spun if each["view"]["offer"]]
    await stage.do_all(guest.call("setMaxBid", matchId=match_id, most=20) for match_id in auctions)
    return burst(*(host.call("setMaxBid", matchId=match_id, most=20) for match_id in auctions))


async def hint(stage: Stage) -> Load:
    player = await stage.player()
    matches = await stage.matches(player, ANALYSES, game=SLOWEST_MASTER, seats=["me", "bot:easy"])
    return Load([player.call("hint", matchId=each["id"]) for each in matches], seconds=3, patience_seconds=1)


async def review(stage: Stage) -> Load:
    """A pile of the longest reviews. A short one comes first, to show that any is answered."""
    short = await imported(stage, records.resigned(Match.start("morpion")))
    copies = await imported(stage, records.full_morpion(), copies=ANALYSES - 1)
    return Load([VISITOR.call("review", **copy) for copy in (*short, *copies)], seconds=4, patience_seconds=0)


# Streams


async def match_stream(stage: Stage) -> Load:
    """Every connection that a visitor may open follows one match, which changes as fast as it can."""
    host, guest = await stage.players(2)
    (match_id,) = await stage.matches_between(host, guest, 1, options={"size": 19})
    view = await stage.do(host.call("match", id=match_id))
    stream = VISITOR.call("matchStream", id=match_id, watchKey=view["watchKey"])
    changes = [player.call("react", matchId=match_id, phrase="hello") for player in (host, guest)]
    return Load([*[stream] * rate_limits.MAX_CONNECTIONS_PER_ADDRESS, *changes * MAX_REACTIONS])


def while_moving(name: str, /, **arguments: Any) -> Scenario:
    """Every connection that a player may open holds this stream, while they move in every match."""

    async def scenario(stage: Stage) -> Load:
        host, guest = await stage.players(2)
        match_ids = await stage.matches_between(host, guest)
        moves = [host.call("playMove", matchId=match_id, move="A1") for match_id in match_ids]
        return Load([*[host.call(name, **arguments)] * MAX_CONNECTIONS_PER_PLAYER, *moves], seconds=3)

    return scenario


OPERATION_SCENARIOS: dict[str, Scenario] = {
    "createPlayer": by_visitor("createPlayer", name="Ada"),
    "me": by_veteran("me"),
    "exportMe": by_veteran("exportMe"),
    "createLink": by_newcomer("createLink"),
    "linkDevice": link_device,
    "createRecoveryPhrase": by_newcomer("createRecoveryPhrase"),
    "confirmRecoveryPhrase": confirm_recovery_phrase,
    "recover": recover,
    "tokens": with_every_token("tokens"),
    "createToken": by_newcomer("createToken", name="Bot", scopes=["play"]),
    "renameToken": with_every_token("renameToken", name="Tablet"),
    "revokeToken": with_every_token("revokeToken"),
    "serverInfo": by_visitor("serverInfo"),
    "checkName": by_visitor("checkName", name="Abdelrahmane Marieveronique 12"),
    "pushKey": by_visitor("pushKey"),
    "subscribeToPushes": subscribe_to_pushes,
    "unsubscribeFromPushes": by_newcomer("unsubscribeFromPushes"),
    "player": about_veteran("player"),
    "ratings": about_veteran("ratings"),
    "leaderboard": leaderboard,
    "myOpponents": my_opponents,
    "myPreferences": by_veteran("myPreferences"),
    "setPreferences": by_newcomer("setPreferences", acceptsChallenges=False),
    "myQuietHours": by_newcomer("myQuietHours"),
    "setQuietHours": by_newcomer("setQuietHours", start="21:00", end="07:00", timeZone="Europe/Paris"),
    "moveQuietHours": by_newcomer("moveQuietHours", timeZone="America/Montreal"),
    "clearQuietHours": by_newcomer("clearQuietHours"),
    "myHoliday": by_newcomer("myHoliday"),
    "startHoliday": by_newcomer("startHoliday", days=1),
    "endHoliday": by_newcomer("endHoliday"),
    "myStats": by_veteran("myStats"),
    "blockedPlayers": with_every_block("blockedPlayers"),
    "block": block,
    "unblock": with_every_block("unblock"),
    "games": by_visitor("games"),
    "categories": by_visitor("categories"),
    "word": by_visitor("word", language="fr", word="a" * MAX_WORD_LENGTH),
    "inbox": by_veteran("inbox", limit=MAX_PAGE_SIZE),
    "myMatches": by_veteran("myMatches", limit=MAX_PAGE_SIZE),
    "myResults": by_veteran("myResults", limit=MAX_PAGE_SIZE),
    "lobby": lobby,
    "invitation": with_every_code("invitation"),
    "createMatch": create_match,
    "joinMatch": with_every_code("joinMatch"),
    "continueMatch": continue_match,
    "importRecord": import_record,
    "myUploads": with_many_uploads("myUploads"),
    "deleteUpload": with_many_uploads("deleteUpload"),
    "declineChallenge": decline_challenge,
    "leaveMatch": leave_match,
    "openKeptSeats": in_every_match("openKeptSeats"),
    "startMatch": start_match,
    "rematch": rematch,
    "match": match,
    "playMove": play_move,
    "resign": in_every_match("resign"),
    "makeOffer": in_every_match("makeOffer", kind="draw"),
    "answerOffer": answer_offer,
    "setForcedMoves": in_every_match("setForcedMoves", isOn=True),
    "setMaxBid": set_max_bid,
    "react": in_every_match("react", phrase="hello"),
    "markSeen": in_every_match("markSeen", version=1),
    "hint": hint,
    "history": of_large_record("history"),
    "record": of_large_record("record"),
    "reel": of_large_record("reel", first=2000),
    "review": review,
    "matchStream": match_stream,
    "inboxStream": while_moving("inboxStream", limit=MAX_PAGE_SIZE),
    "myTurnStream": while_moving("myTurnStream"),
    # Last, as they change the veteran.
    "rename": rename,
    "deleteMe": delete_me,
}
