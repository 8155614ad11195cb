"""What the commands of `ardoise admin` share."""

import json
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Concatenate, ParamSpec, Protocol, TypeVar

import typer

from ardoise_core.engine.codec import encode
from ardoise_service.cli import options
from ardoise_service.runtime.monitoring.logs import LogFormat, escape_control_characters, start_logging

if TYPE_CHECKING:
    from ardoise_service.common.callers import Caller
    from ardoise_service.common.services import Services

P = ParamSpec("P")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

AsJson = Annotated[bool, typer.Option("--json", envvar="ARDOISE_JSON", help="Print JSON.")]


def run_use_case(
    context: typer.Context,
    data_dir: Path | None,
    redis_url: str | None,
    database_url: str | None,
    use_case: Callable[Concatenate["Services", "Caller", P], Awaitable[T]],
    *arguments: P.args,
    **named: P.kwargs,
) -> T:
    from ardoise_service.runtime.admin import run_as_admin

    start_logging(LogFormat.TEXT)
    storage = options.choose_storage(context, data_dir, redis_url, database_url)
    return run_as_admin(storage, lambda services, caller: use_case(services, caller, *arguments, **named))


class _Page(Protocol[T_co]):
    @property
    def items(self) -> Sequence[T_co]: ...

    @property
    def next(self) -> str | None: ...


class _ReadPage(Protocol[T_co]):
    def __call__(
        self, services: "Services", caller: "Caller", *, cursor: str | None, limit: int
    ) -> Awaitable[_Page[T_co]]: ...


async def every_item(services: "Services", caller: "Caller", read_page: _ReadPage[T]) -> tuple[T, ...]:
    """A use case that reads all the pages of another."""
    from ardoise_service.common.pagination import MAX_PAGE_SIZE

    pages = [await read_page(services, caller, cursor=None, limit=MAX_PAGE_SIZE)]
    while cursor := pages[-1].next:
        pages.append(await read_page(services, caller, cursor=cursor, limit=MAX_PAGE_SIZE))
    return tuple(item for page in pages for item in page.items)


def print_line(text: str) -> None:
    """What a player typed can neither drive the terminal nor pass for a line of its own."""
    print(escape_control_characters(text))


def print_json(result: object) -> None:
    """As REST gives it, but in ASCII, so that it is safe in a terminal too."""
    print(json.dumps(list(map(encode, result)) if isinstance(result, tuple) else encode(result)))
