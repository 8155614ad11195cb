"""The context of every resolver: who is calling, and in which language to answer."""

import asyncio
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from graphql import GraphQLError
from starlette.requests import HTTPConnection
from strawberry.dataloader import DataLoader

from ardoise_core import Refusal
from ardoise_core.engine.sight import Happening
from ardoise_service.api.http.client_address import address_of
from ardoise_service.api.http.languages import negotiate_language
from ardoise_service.common.admins import identify_admin
from ardoise_service.common.callers import Caller, cached_caller, identify
from ardoise_service.common.fair_work import run_fairly
from ardoise_service.common.services import Services
from ardoise_service.matches.history import histories_of
from ardoise_service.matches.views import MatchView
from ardoise_service.model.refusals import TooMany, Unauthenticated, Unavailable


@dataclass
class RequestContext:
    """There is one for each HTTP request, and one for each WebSocket."""

    services: Services
    authorization_header: str | None
    accept_language_header: str | None
    address: str
    is_websocket: bool = False
    is_long_lived: bool = False
    """True for a WebSocket or an event stream, during which a token may be revoked."""
    connection_params: dict[str, Any] = field(default_factory=dict)
    """Strawberry puts here the payload of `connection_init`. A browser cannot give a WebSocket headers."""
    retryable_refusals: list[Refusal] = field(default_factory=list)
    """The refusals so far that a later attempt may not meet. They decide the HTTP status."""
    _shared_caller: asyncio.Future[Caller] | None = None
    _shared_admin: asyncio.Future[Caller] | None = None
    _charged_caller: Caller | None = None

    @classmethod
    def of(cls, connection: HTTPConnection) -> "RequestContext":
        headers = connection.headers
        is_websocket = connection.scope["type"] == "websocket"
        return cls(
            services=connection.app.state.services,
            authorization_header=headers.get("authorization"),
            accept_language_header=headers.get("accept-language"),
            address=address_of(connection),
            is_websocket=is_websocket,
            is_long_lived=is_websocket,
        )

    @property
    def language(self) -> str:
        return negotiate_language(self._connection_param("language") or self.accept_language_header)

    async def caller(self, *, ignores_token: bool = False) -> Caller:
        authorization = None if ignores_token else self._authorization
        if self.is_long_lived or authorization is None:
            return await identify(self.services, authorization, self.language, self.address)
        # The fields of one HTTP request share one look-up of the token.
        if self._shared_caller is None:
            look_up = identify(self.services, authorization, self.language, self.address)
            self._shared_caller = asyncio.ensure_future(look_up)
        return await self._shared_caller

    async def caller_even_if_banned(self) -> Caller:
        return await identify(
            self.services, self._authorization, self.language, self.address, allows_banned=True
        )

    async def admin(self) -> Caller:
        """The fields of one HTTP request make one guess at the token."""
        if self.is_long_lived or self._shared_admin is None:
            check = identify_admin(self.services, self._authorization, self.language, self.address)
            self._shared_admin = asyncio.ensure_future(check)
        return await self._shared_admin

    def cached_caller(self) -> Caller | None:
        return cached_caller(self.services, self._authorization, self.language, self.address)

    async def caller_or_stranger(self) -> Caller:
        """Whom to charge for some work. A wrong token counts as none."""
        if self._charged_caller is None:
            try:
                self._charged_caller = await self.caller()
            except Unauthenticated:
                self._charged_caller = await self.caller(ignores_token=True)
            except Unavailable:
                return await self.caller(ignores_token=True)
        return self._charged_caller

    @cached_property
    def history_loader(self) -> DataLoader[MatchView, tuple[Happening, ...]]:
        """Reads the logs of all the matches of a page at once."""

        async def load(views: list[MatchView]) -> list[tuple[Happening, ...]]:
            caller = await self.caller_or_stranger()
            return await run_fairly(self.services, caller, lambda: histories_of(self.services, caller, views))

        return DataLoader(load, cache=False)

    def note_refusal(self, refusal: Refusal) -> None:
        """Of a top-level field."""
        if isinstance(refusal, TooMany | Unavailable) and not self.is_long_lived:
            self.retryable_refusals.append(refusal)

    def error_of(self, refusal: Refusal) -> GraphQLError:
        extensions = {"code": refusal.code, "facts": refusal.facts}
        return GraphQLError(refusal.sentence(self.language), extensions=extensions)

    @property
    def _authorization(self) -> str | None:
        return self._connection_param("authorization") or self.authorization_header

    def _connection_param(self, name: str) -> str | None:
        for key, value in self.connection_params.items():
            if key.lower() == name and isinstance(value, str):
                return value
        return None
