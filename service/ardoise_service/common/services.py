"""The store, the clock and the settings that every use case works with. `wiring/services.py` builds them."""

from collections.abc import Awaitable, Callable, Sequence

from ardoise_service.common.settings import Settings
from ardoise_service.model.effects import Consequences
from ardoise_service.model.match_end import MatchEnded
from ardoise_service.store.admin_log import AdminLog
from ardoise_service.store.analysis_cache import AnalysisCache
from ardoise_service.store.archive import MatchArchive
from ardoise_service.store.bans import BanStore
from ardoise_service.store.blocks import BlockStore
from ardoise_service.store.bot_listings import BotListingStore
from ardoise_service.store.change_feed import ChangeFeed
from ardoise_service.store.clock import Clock
from ardoise_service.store.connection import close_idle, connect, connect_blocking
from ardoise_service.store.ended_matches import EndedMatches
from ardoise_service.store.figures import FigureStore
from ardoise_service.store.full_redis import FullRedis
from ardoise_service.store.groups import GroupStore
from ardoise_service.store.health import read_health
from ardoise_service.store.heartbeat import Heartbeat
from ardoise_service.store.holidays import HolidayStore
from ardoise_service.store.host_words import HostWordStore
from ardoise_service.store.idempotency import IdempotencyStore
from ardoise_service.store.job_schedule import JobSchedule
from ardoise_service.store.ladder import LadderStore
from ardoise_service.store.listings import Listings
from ardoise_service.store.match_lists import MatchLists
from ardoise_service.store.matches import MatchStore
from ardoise_service.store.open_matches import OpenMatches
from ardoise_service.store.opponents import OpponentStore
from ardoise_service.store.pestering import PesteringStore
from ardoise_service.store.player_search import PlayerSearch
from ardoise_service.store.players import PlayerStore
from ardoise_service.store.pools import PoolStore
from ardoise_service.store.presence import PresenceStore
from ardoise_service.store.progress import ProgressStore
from ardoise_service.store.pushes import PushStore
from ardoise_service.store.puzzle_requests import PuzzleRequestStore
from ardoise_service.store.puzzle_results import PuzzleResultStore
from ardoise_service.store.quiet_hours import QuietHoursStore
from ardoise_service.store.rate_limiter import RateLimiter
from ardoise_service.store.ratings import RatingStore
from ardoise_service.store.reports import ReportStore
from ardoise_service.store.sign_up_codes import SignUpCodeStore
from ardoise_service.store.tallies import TallyStore
from ardoise_service.store.tokens import TokenStore
from ardoise_service.store.tournaments import TournamentStore
from ardoise_service.store.uploads import UploadStore
from ardoise_service.store.wall_schedule import WallSchedule
from ardoise_service.store.word_suggestions import WordSuggestionStore

MatchEndHandler = Callable[["Services", MatchEnded], Awaitable[Consequences]]
"""It must write nothing itself: it runs again if another change comes first, and only the last run counts."""


class Services:
    def __init__(
        self,
        redis_url: str,
        wall: Callable[[], int] | None,
        settings: Settings,
        match_end_handlers: Sequence[MatchEndHandler],
    ) -> None:
        self._redis = connect(redis_url)
        self._blocking_redis = connect_blocking(redis_url)
        self.settings = settings
        self.match_end_handlers = match_end_handlers
        self.clock = Clock(self._redis, wall)
        self.now = self.clock.now
        self.heartbeat = Heartbeat(self.clock, self._blocking_redis)
        self.changes = ChangeFeed(self._redis)
        self.jobs = JobSchedule(self._redis, self._blocking_redis)
        self.wall_schedule = WallSchedule(self._redis)
        self.full_redis = FullRedis(self._redis)
        self.rate_limiter = RateLimiter(self._redis, self.clock.wall, is_on=settings.has_rate_limits)
        self.idempotency_keys = IdempotencyStore(self._redis)
        self.archive = MatchArchive(settings.database_url, self._redis) if settings.database_url else None
        self.host_words = HostWordStore(self._redis)
        self.word_suggestions = WordSuggestionStore(self._redis)
        self.matches = MatchStore(self._redis, self.archive, self.host_words)
        self.match_lists = MatchLists(self._redis, self.matches, self.archive)
        self.ended_matches = EndedMatches(self._redis)
        self.figures = FigureStore(self._redis, self.archive)
        self.open_matches = OpenMatches(self._redis)
        self.uploads = UploadStore(self._redis)
        self.players = PlayerStore(self._redis)
        self.holidays = HolidayStore(self._redis)
        self.tokens = TokenStore(self._redis)
        self.sign_up_codes = SignUpCodeStore(self._redis)
        self.opponents = OpponentStore(self._redis)
        self.blocks = BlockStore(self._redis)
        self.groups = GroupStore(self._redis)
        self.tournaments = TournamentStore(self._redis)
        self.pestering = PesteringStore(self._redis)
        self.listings = Listings(self._redis, self.open_matches)
        self.pools = PoolStore(self._redis)
        self.presence = PresenceStore(self._redis, self.clock)
        self.ratings = RatingStore(self._redis)
        self.tallies = TallyStore(self._redis)
        self.bot_listings = BotListingStore(self._redis)
        self.ladder = LadderStore(self._redis)
        self.progress = ProgressStore(self._redis)
        self.pushes = PushStore(self._redis)
        self.quiet_hours = QuietHoursStore(self._redis)
        self.reports = ReportStore(self._redis)
        self.bans = BanStore(self._redis)
        self.player_search = PlayerSearch(self._redis)
        self.admin_log = AdminLog(self._redis)
        self.analysis_cache = AnalysisCache(self._redis)
        self.puzzle_requests = PuzzleRequestStore(self._redis)
        self.puzzle_results = PuzzleResultStore(self._redis)

    async def require_ready(self) -> None:
        (await read_health(self._redis)).require_ready()

    async def close_idle_connections(self) -> None:
        await close_idle(self._redis)

    async def close(self) -> None:
        await self.changes.close()
        await self._redis.aclose()
        self._blocking_redis.close()
        if self.archive:
            self.archive.close()
