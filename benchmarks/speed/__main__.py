"""`python -m benchmarks.speed [PART...]`: docs/contributing/service-benchmarks.md has the method."""

import resource
import sys

from benchmarks.speed import costs, delays, growth, storage
from benchmarks.speed.contenders import install

USUAL = costs.throughput, delays.delay, growth.length, storage.stored, storage.memory, growth.idle
PARTS = {part.__name__: part for part in (*USUAL, costs.peer, costs.granian)}


def main() -> None:
    if unknown := set(sys.argv[1:]) - PARTS.keys():
        sys.exit(f"There is no part called {min(unknown)}. The parts are {', '.join(PARTS)}.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    install()
    for part in [PARTS[name] for name in sys.argv[1:]] or USUAL:
        print(f"\n## {part.__name__}\n", flush=True)
        part()


if __name__ == "__main__":
    main()
