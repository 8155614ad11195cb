"""Every game and every kind of puzzle, through a client that a stock generator makes from OpenAPI."""

import json
import re
import subprocess
import sys
from datetime import timedelta
from importlib import import_module
from pathlib import Path
from random import Random

import attrs
import pytest

from ardoise_core import games
from ardoise_core.bots.online import choose_move
from ardoise_core.puzzles import find, solution
from ardoise_core.puzzles.schedule import FIRST_DAY, games_on
from ardoise_service.api.schemas.names import schema_name
from tests.support.clients import Graphql, http_client
from tests.support.generated_client import generate_client

pytestmark = pytest.mark.exhaustive

GUIDE = Path(__file__).parents[3] / "docs/programming/openapi.md"
OPTIONS = {
    "bataille-navale": {"fleet": "classic"},
    "bourse-aux-lettres": {"language": "en", "headStart": "large"},
    "course-a-la-voile": {"headStart": "small", "headStartSeat": 1},
    "donjon": {"variant": "step-by-step"},
    "lettres-sup": {"pace": "turns", "categories": ["animal", "first-name", "country", "job", "colour"]},
    "message-secret": {"ourSentences": True},
    "morpion": {"size": 9, "target": 1},
    "mots-croises": {"size": 7},
    "pair-impair": {"size": 5, "rounds": 1},
    "tresor-du-dragon": {"headStart": "small"},
}
SHARE_THEIR_TYPE = {"mots-croises": "MotsCroisesPassed", "tresor-du-dragon": "TresorDuDragonWalked"}
"""An event of another game has the same `type`, and comes first in the union."""


class Generated:
    """The generated package, and a player who uses it."""

    def __init__(self, url, name):
        package = import_module("ardoise_client")
        self.models = import_module("ardoise_client.models")
        self.http = http_client(url)
        self.client = package.Client(url, raise_on_unexpected_status=True).set_httpx_client(self.http)
        self.token = self.call("players.create_player", body=self.models.CreatePlayerBody(name=name)).token
        self.http.headers["Authorization"] = f"Bearer {self.token}"

    def attempt(self, operation, *path, **arguments):
        return import_module(f"ardoise_client.api.{operation}").sync(*path, client=self.client, **arguments)

    def call(self, operation, *path, **arguments):
        answer = self.attempt(operation, *path, **arguments)
        assert not isinstance(answer, self.models.ProblemDocument), answer
        assert_fully_typed(answer)
        return answer


def assert_fully_typed(value):
    """The generator keeps a key that it has no field for, and falls back to a dict where no class fits."""
    assert not isinstance(value, dict)
    if isinstance(value, list):
        for item in value:
            assert_fully_typed(item)
    elif attrs.has(type(value)):
        fields = attrs.asdict(value, recurse=False)
        unknown = fields.pop("additional_properties", {})
        assert not (fields and unknown), f"{class_of(value)} lacks {list(unknown)}"
        assert_fully_typed(list(fields.values()))


def class_of(value):
    return type(value).__name__


@pytest.fixture(scope="module")
def folder(server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    generate_client(server.url, folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield folder


@pytest.fixture
def players(server, folder):
    both = [Generated(server.url, name) for name in ("Zoé", "Max")]
    yield both
    for player in both:
        player.http.close()


def start(players, game):
    zoe, max_ = players
    models, options_class = zoe.models, schema_name(game.options_type)
    options = getattr(models, f"{options_class}Input").from_dict(OPTIONS.get(game.id, {}))
    body = models.CreateMatchBody(
        game=models.GameId(game.id),
        seats=[models.SeatChoice.ME, models.SeatChoice.OPEN],
        typed_options=models.GameOptionsInput(**{game.id.replace("-", "_"): options}),
    )
    code = zoe.call("finding_a_match.create_match", body=body).code
    invitation = max_.call("finding_a_match.invitation", code)
    match = max_.call("finding_a_match.join_match", body=models.JoinMatchBody(code=code))
    assert class_of(match.typed_options) == options_class
    assert match.typed_options == invitation.typed_options
    assert match.typed_options.to_dict().items() >= options.to_dict().items()
    return match


def play_to_the_end(players, game, match):
    random = Random(1)
    while match.status != "finished":
        player = players[random.choice(match.to_act)]
        if player is not players[match.seat]:
            match = player.call("playing.match", match.id)
        move = choose_move(match.to_dict(), "easy", random).move
        body = player.models.PlayMoveBody(move=move, turn=match.turn)
        match = player.call("playing.play_move", match.id, body=body)
        while match.pending:
            match = player.call("playing.match", match.id)
        assert class_of(match.view) == schema_name(game.view_type)
    return match


def check_a_match(server, players, game):
    zoe = players[0]
    match = play_to_the_end(players, game, start(players, game))
    assert isinstance(match.reason, zoe.models.EndReason)
    assert match.reason in game.end_reasons

    history = zoe.call("playing.history", match.id)
    in_graphql = Graphql(server.url, token=zoe.token).history({"id": match.id})
    expected = [event["__typename"] for happening in in_graphql for event in happening["events"]]
    read = [class_of(event) for happening in history for event in happening.events]
    assert read == [f"{name}Tagged" for name in expected]
    assert SHARE_THEIR_TYPE.get(game.id, "Ended") in expected

    frames = zoe.call("playing.reel", match.id).frames
    assert {class_of(frame.sight.view) for frame in frames} == {class_of(match.view)}
    assert {class_of(event) for frame in frames for event in frame.events} >= set(read)

    stream = zoe.call("streams.match_stream", match.id)
    streamed = zoe.models.Match.from_dict(json.loads(re.search(r"data: (.+)", stream)[1]))
    assert streamed == zoe.call("playing.match", match.id)


def check_a_puzzle(zoe, game):
    days = (FIRST_DAY + timedelta(days=number) for number in range(15))
    puzzle_id = next(f"{game.id}_fr_{day}" for day in days if games_on(day).get(game.id) == 1)
    body = zoe.models.AttemptPuzzleBody(moves=list(solution(find(puzzle_id))))
    puzzle = zoe.call("puzzles.puzzle", puzzle_id)
    attempt = zoe.call("puzzles.attempt_puzzle", puzzle_id, body=body)
    assert attempt.is_solved
    assert isinstance(attempt.remark.code, zoe.models.RemarkCode)
    views = [puzzle.view, attempt.view, *attempt.passing_views]
    assert set(map(class_of, views)) == {schema_name(game.view_type)}


def check_the_lists_and_a_refusal(zoe):
    assert [game.id for game in zoe.call("finding_a_match.games")] == sorted(zoe.models.GameId)
    assert {each.id for each in zoe.call("finding_a_match.categories")} == set(zoe.models.Category)
    assert zoe.attempt("playing.match", "none").code is zoe.models.RefusalCode.MATCH_NOT_FOUND


def check_the_guide(server, folder):
    (snippet,) = re.findall(r"```python\n(.*?)```", GUIDE.read_text(), re.DOTALL)
    script = snippet.replace("http://127.0.0.1:8000", server.url)
    subprocess.run([sys.executable, "-c", script], cwd=folder, env={"no_proxy": "127.0.0.1"}, check=True)


def test_a_generated_client_plays_every_game_and_reads_each_part_as_the_right_class(
    server, folder, players, subtests
):
    """One test, so that only one of pytest's processes generates the client."""
    check_the_guide(server, folder)
    check_the_lists_and_a_refusal(players[0])
    for game in games.every_game():
        with subtests.test(game.id):
            check_a_match(server, players, game)
            check_a_puzzle(players[0], game)
