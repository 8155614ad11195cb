"""The output types that have fields of their own in GraphQL, besides those of their dataclass."""

from bisect import bisect_right
from operator import attrgetter
from typing import Annotated, Any

import strawberry
from strawberry.scalars import JSON

from ardoise_core import Record, Refusal, write_record
from ardoise_core.engine.codec import encode
from ardoise_core.engine.shapes import shape_of
from ardoise_core.engine.sight import Happening, Sight
from ardoise_core.puzzles.views import PuzzleView
from ardoise_service.api.graphql import typed_options
from ardoise_service.api.graphql.context import RequestContext
from ardoise_service.api.graphql.costs import Cost
from ardoise_service.api.graphql.heavy_results import HeavyResult
from ardoise_service.api.graphql.type_builder import Milliseconds, TypeBuilder
from ardoise_service.api.schemas.names import schema_name
from ardoise_service.matches.invitations import Invitation
from ardoise_service.matches.views import MatchView, elapsed_of
from ardoise_service.model.refusals import Problem
from ardoise_service.puzzles.attempts import PuzzleAttempt

Info = strawberry.Info[RequestContext, None]
graphql_types = TypeBuilder()
"""Holds every type of the schema."""


def union_with_problem(result_type: type) -> Any:
    name = f"{schema_name(result_type)}Result"
    return graphql_types.union(name, "What was asked for, or why it was refused.", [result_type, Problem])


def _view_json(root: Sight | PuzzleView | PuzzleAttempt) -> JSON:
    return JSON(encode(root.view))


def _view_json_field() -> Any:
    return strawberry.field(_view_json, description="The view as plain JSON, as REST gives it.")


def _passing_views_json(root: PuzzleAttempt) -> list[JSON]:
    return [JSON(encode(view)) for view in root.passing_views]


def _record_file(root: Record) -> str:
    return write_record(root)


def _elapsed(root: MatchView, info: Info) -> Milliseconds | None:
    elapsed = elapsed_of(info.context.services, root)
    return None if elapsed is None else Milliseconds(elapsed)


async def _history(
    root: MatchView,
    info: Info,
    after: Annotated[int, strawberry.argument(description="Leave out the changes up to this version.")] = 0,
) -> Any:
    try:
        history = await info.context.history_loader.load(root)
    except Refusal as refusal:
        raise info.context.error_of(refusal) from None
    later = history[bisect_right(history, after, key=attrgetter("version")) :]
    return HeavyResult(later) if later else later


graphql_types.define(Sight, view_json=_view_json_field())
graphql_types.define(
    MatchView,
    view_json=_view_json_field(),
    typed_options=typed_options.output_field(graphql_types),
    elapsed=strawberry.field(_elapsed, description="The match's clock, now. Null while waiting."),
    history=strawberry.field(
        _history,
        graphql_type=graphql_types.of_shape(shape_of(tuple[Happening, ...])),
        description="The moves and events that the caller could see, oldest first.",
        metadata={Cost: Cost(own=200)},
    ),
)
graphql_types.define(PuzzleView, view_json=_view_json_field())
graphql_types.define(
    PuzzleAttempt,
    view_json=_view_json_field(),
    passing_views_json=strawberry.field(_passing_views_json, description="`passingViews` as plain JSON."),
)
graphql_types.define(Invitation, typed_options=typed_options.output_field(graphql_types))
graphql_types.define(
    Record, file=strawberry.field(_record_file, description="The record as text, for `ardoise verify`.")
)
