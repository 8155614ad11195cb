"""The settings of `app.js`, read from the app's source so that the two cannot drift apart."""

import re
from typing import Any

from graphql import DocumentNode, parse, print_ast, separate_operations, strip_ignored_characters

from tools.build_pwa import PWA

_OPERATIONS = "SendMove", "PlayMove", "MarkSeen", "FollowMatch", "FollowInbox", "FollowPresence"


def _documents() -> dict[str, str]:
    """As the app's build writes them."""
    documents: dict[str, DocumentNode] = {}
    for name in ("matches.graphql", "players.graphql"):
        documents |= separate_operations(parse((PWA / "src" / "api" / name).read_text()))
    return {name: strip_ignored_characters(print_ast(documents[name])) for name in _OPERATIONS}


def _constant(file_name: str, name: str) -> int:
    source = (PWA / "src" / "hosts" / "online" / file_name).read_text()
    (value,) = re.findall(rf"const {name} = ([\d_]+);", source)
    return int(value)


def app_client(*, has_pushes: bool) -> dict[str, Any]:
    """`has_pushes` has it report what it has seen as promptly as for a player who gets notifications."""
    return {
        "kind": "app",
        "documents": _documents(),
        "shortestHeadStartMs": _constant("send-move.ts", "SHORTEST_HEAD_START_MS"),
        "longestHeadStartMs": _constant("send-move.ts", "LONGEST_HEAD_START_MS"),
        "reportDelayMs": _constant("seen-tracker.ts", "PROMPT_REPORT_MS" if has_pushes else "LAZY_REPORT_MS"),
    }
