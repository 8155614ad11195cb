"""How many workers for bots, and how many API processes, this machine has room for.

Python's own counts of the cores ignore the limits of a container or a systemd unit, which are a cgroup's.
"""

import math
import os
from collections.abc import Iterator
from pathlib import Path

MAX_DEFAULT_WORKERS = 8
MAX_API_PROCESSES = 64
MEMORY_PER_WORKER = 128 * 2**20
MEMORY_FOR_THE_REST = 512 * 2**20
"""For the API, Redis, the supervisor, and the workers that are not for bots."""
MEMORY_PER_API_PROCESS = 512 * 2**20


def default_worker_count(root: Path = Path("/")) -> int:
    """One for each core that this process may use, if the memory allows. `root` holds /proc and /sys."""
    cores, memory = _cores_and_memory(root)
    return max(1, min(cores, (memory - MEMORY_FOR_THE_REST) // MEMORY_PER_WORKER, MAX_DEFAULT_WORKERS))


def automatic_api_process_count(root: Path = Path("/")) -> int:
    """One for each core that this process may use, if the memory allows."""
    cores, memory = _cores_and_memory(root)
    return max(1, min(cores, memory // MEMORY_PER_API_PROCESS, MAX_API_PROCESSES))


def _cores_and_memory(root: Path) -> tuple[int, int]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for folder in _cgroup_folders(root):
        # Version 2 of cgroups, then version 1. With no limit, they hold "max" or -1.
        quota = _words_in(folder, "cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us")
        if len(quota) == 2 and quota[0].isdecimal():
            cores = min(cores, math.ceil(int(quota[0]) / int(quota[1])))
        limits = _words_in(folder, "memory.max", "memory.limit_in_bytes")
        memory = min([memory, *(int(limit) for limit in limits if limit.isdecimal())])
    return cores, memory


def _cgroup_folders(root: Path) -> Iterator[Path]:
    """Each cgroup of this process, and those above it, whose limits hold too."""
    for line in _text_of(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        group = Path(path.lstrip("/"))
        for folder in (group, *group.parents):
            yield root / "sys/fs/cgroup" / controllers / folder


def _words_in(folder: Path, *names: str) -> list[str]:
    return [word for name in names for word in _text_of(folder / name).split()]


def _text_of(file: Path) -> str:
    try:
        return os.fsdecode(file.read_bytes())
    except OSError:
        return ""
