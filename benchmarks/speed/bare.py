"""The least that a move could cost: a route and a mutation that read one key and write it back.

Run as `python -m benchmarks.speed.bare REDIS_URL`.
"""

import json
import socket
import sys

import strawberry
import uvicorn
from redis.asyncio import Redis
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from strawberry.asgi import GraphQL
from strawberry.extensions import ParserCache, ValidationCache

MUTATION = """mutation($matchId: ID!, $move: String!) {
  result: playMove(matchId: $matchId, move: $move) { version }
}"""


def app_on(redis_url: str) -> Starlette:
    redis = Redis.from_url(redis_url, max_connections=1000)

    async def play(match_id: str, move: str) -> int:
        version: int = json.loads(await redis.get(match_id) or '{"version": 0}')["version"] + 1
        await redis.set(match_id, json.dumps({"version": version, "last": move}))
        return version

    async def route(request: Request) -> JSONResponse:
        return JSONResponse(
            {"version": await play(request.path_params["id"], (await request.json())["move"])}
        )

    @strawberry.type
    class Match:
        version: int

    @strawberry.type
    class Mutation:
        @strawberry.mutation
        async def play_move(self, match_id: strawberry.ID, move: str) -> Match:
            return Match(version=await play(match_id, move))

    schema = strawberry.Schema(Match, Mutation, extensions=[ParserCache, ValidationCache])
    return Starlette(
        routes=[Route("/matches/{id}/moves", route, methods=["POST"]), Route("/graphql", GraphQL(schema))]
    )


def main() -> None:
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    print(f"Listening on http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    # As in our server, a connection lasts while the other contenders have their turns.
    config = uvicorn.Config(app_on(sys.argv[1]), log_level="warning", timeout_keep_alive=75)
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
