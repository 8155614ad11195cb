"""The name of every Redis key. The strings are a stored format, whose version is the number in the prefix.

The word after the prefix only groups the keys.
"""

from collections.abc import Callable

PREFIX = "ardoise:1:"
PER_MATCH = PREFIX + "m:"
PARTITIONED = PREFIX + "part:"
REPLICATED = PREFIX + "all:"
CENTRAL = PREFIX + "home:"
CHANGES = PREFIX + "changes"
"""The channel on which writes are announced."""


def _key_maker(prefix: str, name: str) -> Callable[..., str]:
    return lambda *parts: f"{prefix}{name}:{':'.join(parts)}"


# What belongs to one match. By the match's id.
match = _key_maker(PER_MATCH, "match")
log = _key_maker(PER_MATCH, "log")
receipts = _key_maker(PER_MATCH, "receipts")
# By the text of a job.
analysis_result = _key_maker(PER_MATCH, "errand")
push_delivery = _key_maker(PER_MATCH, "delivery")
lock = _key_maker(PER_MATCH, "lock")
NOTHING = lock("nothing")
"""It never exists. A command that must count as a write, and change nothing, names it."""

# What is written with a match.
DUE = PARTITIONED + "due"
ARCHIVED_RESULTS = PARTITIONED + "archived-results"
ARCHIVED_PLAYERS = PARTITIONED + "archived-players"
AUTOMATIC_MOVES = PARTITIONED + "automatic-moves"
code = _key_maker(PARTITIONED, "code")
# By the SHA-256 of a player and their key.
idempotency = _key_maker(PARTITIONED, "idempotency")
# By player.
matches_of = _key_maker(PARTITIONED, "matches")
inbox_of = _key_maker(PARTITIONED, "inbox")
results_of = _key_maker(PARTITIONED, "history")
invitations_of = _key_maker(PARTITIONED, "invitations")
imports_of = _key_maker(PARTITIONED, "imports")
left_to_bots_by = _key_maker(PARTITIONED, "left")
uploads_of = _key_maker(PARTITIONED, "uploads")
ratings_of = _key_maker(PARTITIONED, "ratings")
progress_of = _key_maker(PARTITIONED, "progress")
opponents_of = _key_maker(PARTITIONED, "met")
listings_of = _key_maker(PARTITIONED, "listings")
# By the SHA-256 of two players' ids, in order. They expire.
failed_invitations = _key_maker(PARTITIONED, "failed-invitations")
unasked_pushes = _key_maker(PARTITIONED, "unasked-pushes")
# By player, then opponent.
challenges_to = _key_maker(PARTITIONED, "challenges")
results_against = _key_maker(PARTITIONED, "versus")
score_against = _key_maker(PARTITIONED, "score")
# By game.
lobby = _key_maker(PARTITIONED, "lobby")
leaderboard = _key_maker(PARTITIONED, "leaderboard")
# By the SHA-256 of the terms on which its matches wait.
pool = _key_maker(PARTITIONED, "pool")
# By the SHA-256 of a player's id. It expires.
walkouts = _key_maker(PARTITIONED, "walkouts")

# Groups.
group_code = _key_maker(PARTITIONED, "group-code")
# By the group's id.
group = _key_maker(PARTITIONED, "group")
matches_in = _key_maker(PARTITIONED, "group-matches")
present_in = _key_maker(CENTRAL, "present")
# By player.
groups_of = _key_maker(PARTITIONED, "groups")
removals_of = _key_maker(PARTITIONED, "group-removals")

# Tournaments.
# By the tournament's id.
tournament = _key_maker(PARTITIONED, "tournament")
# By the group's id.
tournaments_in = _key_maker(PARTITIONED, "group-tournaments")
# By player.
tournaments_of = _key_maker(PARTITIONED, "tournaments")

# Bots by other people.
# By the host's answer: `waiting`, `listed` or `refused`.
bots = _key_maker(CENTRAL, "bots")
# By player.
ladder_of = _key_maker(PARTITIONED, "ladder")

# Puzzles.
# By the name of a calendar's file, and a day. They expire.
puzzle_results = _key_maker(CENTRAL, "puzzle-results")
# By the request's id.
puzzle_request = _key_maker(CENTRAL, "puzzle-request")

# The dictionaries.
HOST_WORDS = CENTRAL + "host-words"
WORD_SUGGESTIONS = CENTRAL + "word-suggestions"
DISMISSED_WORDS = CENTRAL + "dismissed-words"
# By the SHA-256 of a player's id and the number of a week. It expires.
suggested_by = _key_maker(CENTRAL, "suggested-by")

# Presence. They expire.
# By the match's id.
present_at = _key_maker(CENTRAL, "present-at")
# By the SHA-256 of the id of a bot account, or of a player who follows their turns.
online = _key_maker(CENTRAL, "online")

# By player. It expires.
tally_of = _key_maker(CENTRAL, "tally")

# What the write of a match checks.
# By player.
player = _key_maker(REPLICATED, "player")
subscriptions_of = _key_maker(REPLICATED, "subscriptions")
# By the SHA-256 of a secret.
token = _key_maker(REPLICATED, "token")

# The rest.
HEARTBEAT = CENTRAL + "pulse"
ARCHIVE_LOCATION = CENTRAL + "archive"
EXPIRY_CHECKS = CENTRAL + "expiry-checks"
DUE_BY_WALL = CENTRAL + "due-by-wall"
PUSH_KEY = CENTRAL + "push-key"
RATES = CENTRAL + "rates"
LAST_COUNT = CENTRAL + "last-count"
# By day.
active_players = _key_maker(CENTRAL, "active")
ADMIN_LOG = CENTRAL + "admin-log"
BANNED_PLAYERS = CENTRAL + "banned"
OPEN_REPORTS = CENTRAL + "open-reports"
CLOSED_REPORTS = CENTRAL + "closed-reports"
# By the report's id.
report = _key_maker(CENTRAL, "report")
# By player.
tokens_of = _key_maker(CENTRAL, "tokens")
held_pushes_of = _key_maker(CENTRAL, "held-pushes")
reports_by = _key_maker(CENTRAL, "reports-by")
reports_against = _key_maker(CENTRAL, "reports-against")
blocked_by = _key_maker(CENTRAL, "blocked")
blockers_of = _key_maker(CENTRAL, "blockers")
# By player or address.
connections_of = _key_maker(CENTRAL, "lines")
# By the SHA-256 of a secret.
link = _key_maker(CENTRAL, "link")
recovery = _key_maker(CENTRAL, "recovery")
sign_up_retry = _key_maker(CENTRAL, "sign-up-retry")
SIGN_UP_CODES = CENTRAL + "sign-up-codes"
# By sign-up code.
sign_up_uses = _key_maker(CENTRAL, "sign-up-uses")
# By the SHA-256 of what the token is signed for.
vapid_token = _key_maker(CENTRAL, "vapid")
# By the SHA-256 of a subscription's endpoint.
push_pause = _key_maker(CENTRAL, "push-pause")
