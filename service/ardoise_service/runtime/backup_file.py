"""The file of a backup: gzip, with one JSON object a line, between a header and a closing count."""

import contextlib
import gzip
import json
import os
import tempfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from ardoise_service.runtime.errors import CommandError
from ardoise_service.store.backup import Item

FORMAT, FORMAT_VERSION = "ardoise-backup", 2
"""Format 2 only adds kinds and fields to format 1, whose reader would fail on them or drop them."""


@contextlib.contextmanager
def write_backup(path: Path, counts: Counter[str]) -> Iterator[Callable[[Item], None]]:
    """Yields a function that writes one item, and counts it in `counts`.

    The file appears whole or not at all. It holds secrets, so only its owner may read it.
    """
    try:
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.") as draft:
            with gzip.open(draft, "wt", encoding="ascii", compresslevel=6) as lines:

                def write(item: Item) -> None:
                    counts[item["kind"]] += 1
                    print(json.dumps(item), file=lines)

                print(json.dumps({"format": FORMAT, "formatVersion": FORMAT_VERSION}), file=lines)
                yield write
                print(json.dumps({"kind": "end", "counts": counts}), file=lines)
            draft.flush()
            os.fsync(draft.fileno())
            # Closing the draft deletes it by name, so a hard link to it is renamed, and not the draft.
            link = Path(f"{draft.name}.done")
            os.link(draft.name, link)
            try:
                link.replace(path)
            finally:
                link.unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from None


def read_backup(path: Path) -> Iterator[Item]:
    """Damage may show only at the end, so read it through once before acting on any of it."""
    counts = Counter[str]()
    stated_counts = None
    try:
        with gzip.open(path, "rb") as lines:
            _require_header(path, lines.readline(1000))
            for item in map(json.loads, lines):
                if item["kind"] == "end":
                    stated_counts = item["counts"]
                else:
                    counts[item["kind"]] += 1
                    yield item
    except EOFError:
        raise CommandError(f"{path} is cut short") from None
    except gzip.BadGzipFile as error:
        if "Not a gzipped file" in str(error) and not counts:
            raise CommandError(f"{path} is not an Ardoise backup") from None
        raise CommandError(f"{path} is damaged") from None
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from None
    except (zlib.error, ValueError, KeyError, TypeError, RecursionError):
        raise CommandError(f"{path} is damaged") from None
    if stated_counts != counts:
        raise CommandError(f"{path} is cut short, or lines were taken out of it")


def _require_header(path: Path, line: bytes) -> None:
    header = json.loads(line) if line.startswith(b'{"format": ') else {}
    if header.get("format") != FORMAT:
        raise CommandError(f"{path} is not an Ardoise backup")
    if header["formatVersion"] not in range(1, FORMAT_VERSION + 1):
        raise CommandError(f"{path} is in format {header['formatVersion']}: update Ardoise to read it")
