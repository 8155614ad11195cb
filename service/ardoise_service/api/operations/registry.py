"""Every operation. An entry here gives a GraphQL field, a REST route, and the description of each.

After a change, run `python -m ardoise_service.api.descriptions` to write schema/ and openapi/ again.
"""

from ardoise_service.accounts import (
    delete,
    devices,
    export,
    preferences,
    profile,
    progress,
    recovery,
    register,
    server_info,
    sign_up_codes,
    tokens,
)
from ardoise_service.analysis import dictionary, hints, reels, reviews
from ardoise_service.api.operations.operation import Admin, Operation, Public
from ardoise_service.groups import create as group_creation
from ardoise_service.groups import join as group_codes
from ardoise_service.groups import (
    members,
    my_groups,
    next_game,
    no_shows,
    rounds,
    single_matches,
    spectate,
    standings,
)
from ardoise_service.groups import watch as group_watching
from ardoise_service.matches import (
    catalogue,
    challenges,
    create,
    history,
    imports,
    inbox,
    invitations,
    join,
    leave,
    lobby,
    moves,
    my_matches,
    my_turns,
    offers,
    pairing,
    reactions,
    rematch,
    standing_orders,
    start,
    uploads,
    watch,
)
from ardoise_service.model.scopes import Scope
from ardoise_service.moderation import bans, figures, log, players, report, reports, search
from ardoise_service.notifications import subscriptions
from ardoise_service.puzzles import attempts as puzzle_attempts
from ardoise_service.puzzles import catalogue as puzzle_catalogue
from ardoise_service.puzzles import results as puzzle_results
from ardoise_service.social import blocks, opponents, ratings

PUBLIC, TOKEN_OPTIONAL = Public.TOKEN_IGNORED, Public.TOKEN_OPTIONAL
READ, PLAY, ACCOUNT = Scope.READ, Scope.PLAY, Scope.ACCOUNT
ADMIN = Admin.TOKEN
IDEMPOTENCY_HEADER = {"idempotencyKey": "Idempotency-Key"}

# For the examples.
_CODE = "7K2M-9XQ4"
_FILE = '{"format": "ardoise-record", "formatVersion": 1, …}'
_PHRASE = "apple river window garden yellow little summer bridge"
_PUSH_SUBSCRIPTION = {"endpoint": "https://push.example/send/dXk3", "p256dh": "BNcR…", "auth": "tBHI…"}
_NEW_MATCH = {"game": "morpion", "options": {"size": 9}, "seats": ["me", "bot:easy"]}
_PROGRESS = {"version": 1, "matchDays": ["2027-01-31"]}
_PLAYER_ID = "7k2m9xq4b1c8d3e5"
_GROUP_MATCH = {"game": "morpion", "players": [_PLAYER_ID, "bot:easy"]}

# fmt: off
PLAYERS = (
    Operation("serverInfo", "GET /server", server_info.get_server_info, PUBLIC),
    Operation("createPlayer", "POST /players", register.create_player, PUBLIC,
              refusals=(403, 422), example={"name": "Zoé"}),
    Operation("checkName", "GET /name-check", profile.check_name, TOKEN_OPTIONAL,
              refusals=(422,)),
    Operation("me", "GET /me", profile.me, READ),
    Operation("rename", "PUT /me/name", profile.rename, ACCOUNT,
              refusals=(422,), example={"name": "Zoé"}, is_heavy=True),
    Operation("exportMe", "GET /me/export", export.export_me, ACCOUNT, allows_banned=True, is_heavy=True),
    Operation("deleteMe", "DELETE /me", delete.delete_me, ACCOUNT, allows_banned=True),
    Operation("myProgress", "GET /me/progress", progress.my_progress, READ, is_heavy=True),
    Operation("mergeProgress", "POST /me/progress", progress.merge_progress, PLAY,
              example={"progress": _PROGRESS}, is_heavy=True),
    Operation("createLink", "POST /me/link", devices.create_link, ACCOUNT,
              headers=IDEMPOTENCY_HEADER),
    Operation("linkDevice", "POST /devices/link", devices.link_device, PUBLIC,
              refusals=(404, 422), example={"code": _CODE}),
    Operation("createRecoveryPhrase", "POST /me/recovery-phrase", recovery.create_recovery_phrase, ACCOUNT,
              headers=IDEMPOTENCY_HEADER),
    Operation("confirmRecoveryPhrase", "POST /me/recovery-phrase/confirm", recovery.confirm_recovery_phrase,
              ACCOUNT, refusals=(409,), example={"phrase": _PHRASE}),
    Operation("recover", "POST /devices/recover", recovery.recover, PUBLIC,
              refusals=(401, 404, 422), example={"phrase": _PHRASE}),
    Operation("tokens", "GET /me/tokens", tokens.list_tokens, ACCOUNT),
    Operation("createToken", "POST /me/tokens", tokens.create_token, ACCOUNT,
              refusals=(409, 422), example={"name": "My bot", "scopes": ["play"]},
              headers=IDEMPOTENCY_HEADER),
    Operation("renameToken", "PUT /me/tokens/{tokenId}/name", tokens.rename_token, ACCOUNT,
              refusals=(404, 422), example={"name": "Tablet"}),
    Operation("revokeToken", "DELETE /me/tokens/{tokenId}", tokens.revoke_token, ACCOUNT,
              refusals=(404,)),
    Operation("pushKey", "GET /push-key", subscriptions.get_push_key, PUBLIC),
    Operation("subscribeToPushes", "PUT /me/push", subscriptions.subscribe_to_pushes, PLAY,
              refusals=(422,), example=_PUSH_SUBSCRIPTION),
    Operation("unsubscribeFromPushes", "DELETE /me/push", subscriptions.unsubscribe_from_pushes, PLAY),
)
STANDINGS = (
    Operation("player", "GET /players/{playerId}", profile.get_player, PUBLIC,
              refusals=(403, 404)),
    Operation("ratings", "GET /players/{playerId}/ratings", ratings.get_ratings, PUBLIC,
              refusals=(404,)),
    Operation("leaderboard", "GET /games/{game}/leaderboard", ratings.leaderboard, PUBLIC,
              refusals=(422,), is_heavy=True),
    Operation("myOpponents", "GET /me/opponents", opponents.my_opponents, READ, is_heavy=True),
    Operation("myPreferences", "GET /me/preferences", preferences.my_preferences, READ),
    Operation("setPreferences", "PUT /me/preferences", preferences.set_preferences, ACCOUNT,
              example={"acceptsChallenges": False}),
    Operation("blockedPlayers", "GET /me/blocked", blocks.blocked_players, ACCOUNT, is_heavy=True),
    Operation("block", "PUT /me/blocked/{playerId}", blocks.block, ACCOUNT,
              refusals=(404, 409, 422)),
    Operation("unblock", "DELETE /me/blocked/{playerId}", blocks.unblock, ACCOUNT,
              refusals=(404,)),
    Operation("report", "POST /reports", report.report_player, PLAY,
              refusals=(404, 409, 422), example={"playerId": _PLAYER_ID, "reason": "name"},
              is_heavy=True),
)
FINDING_A_MATCH = (
    Operation("games", "GET /games", catalogue.get_games, PUBLIC),
    Operation("word", "GET /words/{language}/{word}", dictionary.look_up, PUBLIC,
              refusals=(404,)),
    Operation("inbox", "GET /me/inbox", inbox.get_inbox, READ, is_heavy=True),
    Operation("myMatches", "GET /me/matches", my_matches.my_matches, READ, is_heavy=True),
    Operation("myResults", "GET /me/results", my_matches.my_results, READ, is_heavy=True),
    Operation("lobby", "GET /lobby", lobby.lobby, TOKEN_OPTIONAL,
              refusals=(403, 422), is_heavy=True),
    Operation("invitation", "GET /invitations/{code}", invitations.get_invitation, TOKEN_OPTIONAL,
              refusals=(404, 409)),
    Operation("createMatch", "POST /matches", create.create_match, PLAY,
              refusals=(404, 409, 422), example=_NEW_MATCH, headers=IDEMPOTENCY_HEADER),
    Operation("joinMatch", "POST /matches/join", join.join_match, PLAY,
              refusals=(404, 409), example={"code": _CODE}),
    Operation("pair", "POST /pairings", pairing.pair, PLAY,
              refusals=(409, 422), example={"game": "morpion", "secondsPerMove": 30},
              headers=IDEMPOTENCY_HEADER, is_heavy=True),
    Operation("continueMatch", "POST /continuations", imports.continue_match, PLAY,
              refusals=(409, 422), example={"file": _FILE, "seats": ["me", "open"]},
              headers=IDEMPOTENCY_HEADER, is_heavy=True),
    Operation("importRecord", "POST /replays", imports.import_record, PLAY,
              refusals=(409, 422), example={"file": _FILE}, headers=IDEMPOTENCY_HEADER, is_heavy=True),
    Operation("myUploads", "GET /me/uploads", uploads.my_uploads, READ, is_heavy=True),
    Operation("deleteUpload", "DELETE /me/uploads/{matchId}", uploads.delete_upload, ACCOUNT,
              refusals=(404, 409)),
    Operation("declineChallenge", "DELETE /me/challenges/{matchId}", challenges.decline_challenge, PLAY,
              refusals=(404,)),
    Operation("leaveMatch", "DELETE /matches/{matchId}/seat", leave.leave_match, PLAY,
              refusals=(404, 409)),
    Operation("openKeptSeats", "DELETE /matches/{matchId}/kept-seats", challenges.open_kept_seats, PLAY,
              refusals=(404, 409)),
    Operation("startMatch", "POST /matches/{matchId}/start", start.start_match, PLAY,
              refusals=(404, 409), example={"fillWith": "bot:easy"}),
    Operation("rematch", "POST /matches/{matchId}/rematch", rematch.rematch, PLAY,
              refusals=(404, 409, 422), headers=IDEMPOTENCY_HEADER),
)
PLAYING = (
    Operation("match", "GET /matches/{id}", watch.get_match, TOKEN_OPTIONAL,
              refusals=(404,), rest_only=("after",)),
    Operation("playMove", "POST /matches/{matchId}/moves", moves.play_move, PLAY,
              refusals=(404, 409, 422), example={"move": "E5"}, headers=IDEMPOTENCY_HEADER,
              accepts_cached_caller=True),
    Operation("resign", "POST /matches/{matchId}/resign", moves.resign, PLAY,
              refusals=(404, 409)),
    Operation("makeOffer", "POST /matches/{matchId}/offer", offers.make_offer, PLAY,
              refusals=(404, 409), example={"kind": "draw"}),
    Operation("answerOffer", "POST /matches/{matchId}/answer", offers.answer_offer, PLAY,
              refusals=(404, 409), example={"kind": "draw", "accepts": True}),
    Operation("setForcedMoves", "PUT /matches/{matchId}/forced-moves", standing_orders.set_forced_moves, PLAY,
              refusals=(404, 409), example={"isOn": True}),
    Operation("setMaxBid", "PUT /matches/{matchId}/max-bid", standing_orders.set_max_bid, PLAY,
              refusals=(404, 409), example={"most": 7}),
    Operation("react", "POST /matches/{matchId}/reactions", reactions.react, PLAY,
              refusals=(404, 409), example={"phrase": "hello"}),
    Operation("markSeen", "PUT /matches/{matchId}/seen", inbox.mark_seen, PLAY,
              refusals=(404,), example={"version": 3}),
    Operation("hint", "GET /matches/{matchId}/hint", hints.get_hint, PLAY,
              refusals=(404, 409)),
    Operation("history", "GET /matches/{matchId}/history", history.get_history, TOKEN_OPTIONAL,
              refusals=(404,), is_field_of_match=True, is_heavy=True),
    Operation("record", "GET /matches/{matchId}/record", history.get_record, TOKEN_OPTIONAL,
              refusals=(404, 409), is_heavy=True),
    Operation("reel", "GET /matches/{matchId}/reel", reels.get_reel, TOKEN_OPTIONAL,
              refusals=(404, 409, 422), is_heavy=True),
    Operation("review", "GET /matches/{matchId}/review", reviews.get_review, TOKEN_OPTIONAL,
              refusals=(404, 409)),
)
GROUPS = (
    Operation("myGroups", "GET /me/groups", my_groups.my_groups, READ, is_heavy=True),
    Operation("createGroup", "POST /groups", group_creation.create_group, PLAY,
              refusals=(409, 422), example={"name": "Café des jeux"}, headers=IDEMPOTENCY_HEADER),
    Operation("groupInvitation", "GET /group-invitations/{code}", group_codes.get_group_invitation,
              TOKEN_OPTIONAL, refusals=(403, 404, 409), is_heavy=True),
    Operation("joinGroup", "POST /groups/join", group_codes.join_group, PLAY,
              refusals=(404, 409), example={"code": _CODE}, is_heavy=True),
    Operation("group", "GET /groups/{id}", group_watching.get_group, READ,
              refusals=(404,), is_heavy=True),
    Operation("deleteGroup", "DELETE /groups/{id}", group_creation.delete_group, PLAY,
              refusals=(404,)),
    Operation("renameGroup", "PUT /groups/{groupId}/name", group_creation.rename_group, PLAY,
              refusals=(404, 422), example={"name": "CM2"}, is_heavy=True),
    Operation("renewGroupCode", "POST /groups/{groupId}/code", group_codes.renew_group_code, PLAY,
              refusals=(404, 422), headers=IDEMPOTENCY_HEADER, is_heavy=True),
    Operation("leaveGroup", "DELETE /me/groups/{groupId}", members.leave_group, PLAY,
              refusals=(404,), is_heavy=True),
    Operation("removeGroupMember", "DELETE /groups/{groupId}/members/{playerId}",
              members.remove_group_member, PLAY, refusals=(404, 409), is_heavy=True),
    Operation("readmitGroupMember", "DELETE /groups/{groupId}/removed/{playerId}",
              members.readmit_group_member, PLAY, refusals=(404,), is_heavy=True),
    Operation("setGroupRole", "PUT /groups/{groupId}/members/{playerId}/role", members.set_group_role, PLAY,
              refusals=(404, 409), example={"role": "organiser"}, is_heavy=True),
    Operation("setGroupPlaying", "PUT /groups/{groupId}/playing", next_game.set_group_playing, PLAY,
              refusals=(404,), example={"isPlaying": False}, is_heavy=True),
    Operation("voteInGroup", "PUT /groups/{groupId}/vote", next_game.vote_in_group, PLAY,
              refusals=(404, 422), example={"game": "donjon"}, is_heavy=True),
    Operation("pickGroupGame", "PUT /groups/{groupId}/pick", next_game.pick_group_game, PLAY,
              refusals=(404, 422), example={"game": "donjon"}, is_heavy=True),
    Operation("startGroupRound", "POST /groups/{groupId}/rounds", rounds.start_group_round, PLAY,
              refusals=(404, 409, 422), example={"number": 1, "game": "morpion"}, is_heavy=True),
    Operation("startGroupEvening", "POST /groups/{groupId}/evening", standings.start_group_evening, PLAY,
              refusals=(404,), is_heavy=True),
    Operation("createGroupMatch", "POST /groups/{groupId}/matches", single_matches.create_group_match, PLAY,
              refusals=(404, 409, 422), example=_GROUP_MATCH, headers=IDEMPOTENCY_HEADER, is_heavy=True),
    Operation("challengeInGroup", "POST /groups/{groupId}/challenges", single_matches.challenge_in_group,
              PLAY, refusals=(404, 409, 422), example={"opponent": _PLAYER_ID, "game": "morpion"},
              headers=IDEMPOTENCY_HEADER, is_heavy=True),
    Operation("groupMatch", "GET /groups/{groupId}/matches/{matchId}", spectate.get_group_match, READ,
              refusals=(404,)),
    Operation("giveSeatToBot", "POST /groups/{groupId}/matches/{matchId}/bot", no_shows.give_seat_to_bot,
              PLAY, refusals=(404, 409, 422), example={"playerId": _PLAYER_ID}, is_heavy=True),
    Operation("callOffGroupMatch", "POST /groups/{groupId}/matches/{matchId}/call-off",
              no_shows.call_off_group_match, PLAY, refusals=(404,), is_heavy=True),
)
PUZZLES = (
    Operation("dailyPuzzles", "GET /puzzles/daily", puzzle_catalogue.get_daily_puzzles, TOKEN_OPTIONAL,
              refusals=(422,)),
    Operation("endlessPuzzle", "GET /puzzles/endless", puzzle_catalogue.get_endless_puzzle, TOKEN_OPTIONAL,
              refusals=(422,)),
    Operation("puzzle", "GET /puzzles/{id}", puzzle_catalogue.get_puzzle, TOKEN_OPTIONAL,
              refusals=(404,)),
    Operation("attemptPuzzle", "POST /puzzles/{id}/attempts", puzzle_attempts.attempt_puzzle, TOKEN_OPTIONAL,
              refusals=(404, 409, 422), example={"moves": []}),
    Operation("puzzleResults", "GET /puzzles/{id}/results", puzzle_results.compare_puzzle_results,
              TOKEN_OPTIONAL, refusals=(404,), is_heavy=True),
)
ADMINISTRATION = (
    Operation("adminFigures", "GET /admin/figures", figures.read_figures, ADMIN),
    Operation("adminReports", "GET /admin/reports", reports.list_reports, ADMIN, is_heavy=True),
    Operation("adminCloseReport", "POST /admin/reports/{reportId}/close", reports.close_report, ADMIN),
    Operation("adminCloseReportsAgainst", "POST /admin/players/{playerId}/close-reports",
              reports.close_reports_against, ADMIN),
    Operation("adminPlayers", "GET /admin/players", search.find_players, ADMIN,
              refusals=(422,)),
    Operation("adminPlayer", "GET /admin/players/{playerId}", players.get_admin_player, ADMIN),
    Operation("adminBan", "PUT /admin/players/{playerId}/ban", bans.ban_player, ADMIN),
    Operation("adminUnban", "DELETE /admin/players/{playerId}/ban", bans.unban_player, ADMIN),
    Operation("adminRename", "PUT /admin/players/{playerId}/name", players.rename_player, ADMIN,
              refusals=(422,), example={"name": "Camille"}),
    Operation("adminDelete", "DELETE /admin/players/{playerId}", players.delete_player, ADMIN),
    Operation("signUpCodes", "GET /admin/sign-up-codes", sign_up_codes.list_sign_up_codes, ADMIN),
    Operation("createSignUpCode", "POST /admin/sign-up-codes", sign_up_codes.create_sign_up_code, ADMIN,
              refusals=(409, 422), example={"label": "CM2", "maxUses": 30}, headers=IDEMPOTENCY_HEADER),
    Operation("revokeSignUpCode", "DELETE /admin/sign-up-codes/{code}", sign_up_codes.revoke_sign_up_code,
              ADMIN),
    Operation("adminLog", "GET /admin/log", log.read_admin_log, ADMIN),
)
STREAMS = (
    Operation("match", "GET /matches/{id}/stream", watch.follow_match, TOKEN_OPTIONAL,
              refusals=(404,)),
    Operation("inbox", "GET /me/inbox/stream", inbox.follow_inbox, READ, is_heavy=True),
    Operation("myTurn", "GET /me/turns/stream", my_turns.follow_turns, READ),
    Operation("group", "GET /groups/{id}/stream", group_watching.follow_group, READ,
              refusals=(404,), is_heavy=True),
    Operation("groupMatch", "GET /groups/{groupId}/matches/{matchId}/stream", spectate.follow_group_match,
              READ, refusals=(404,)),
)
# fmt: on
OPENAPI_TAGS = {
    "Players": PLAYERS,
    "Finding a match": FINDING_A_MATCH,
    "Playing": PLAYING,
    "Groups": GROUPS,
    "Puzzles": PUZZLES,
    "Standings": STANDINGS,
    "Administration": ADMINISTRATION,
    "Streams": STREAMS,
}
OPERATIONS = (*PLAYERS, *STANDINGS, *FINDING_A_MATCH, *PLAYING, *GROUPS, *PUZZLES, *ADMINISTRATION)
"""The queries and the mutations: all but the streams."""
