"""Builds the PWA into the service's `static` folder, unless it is already built from these sources.

With `--check`, it also runs the PWA's linters, unless these sources have passed them.
Any other arguments, such as `run format`, go to npm in pwa/.
"""

import hashlib
import os
import re
import runpy
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PWA = ROOT / "pwa"
SERVICE = ROOT / "service" / "ardoise_service"
_SOURCES = (PWA, ROOT / "core", ROOT / "schema", SERVICE / "analysis" / "meanings_data")
_NOT_SOURCES = {"node_modules", "generated", "__pycache__"}


def _suits_vite(version: str) -> bool:
    major, minor = map(int, re.findall(r"\d+", version)[:2])
    return (major == 20 and minor >= 19) or (major == 22 and minor >= 13) or major >= 24


def _version_of(program: str) -> str:
    return subprocess.run([program, "--version"], capture_output=True, text=True, check=True).stdout


@cache
def path_with_node() -> str:
    path = os.environ.get("PATH", os.defpath)
    if shutil.which("node") and shutil.which("npm") and _suits_vite(_version_of("node")):
        return path
    node: Path = runpy.run_path(str(SERVICE / "runtime" / "conda_forge.py"))["fetch"]("nodejs", "24", "node")
    return f"{node.parent}{os.pathsep}{path}"


def npm(*arguments: str) -> None:
    subprocess.run(["npm", *arguments], cwd=PWA, env={**os.environ, "PATH": path_with_node()}, check=True)


def _files_under(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.name not in _NOT_SOURCES and not entry.name.startswith("."):
            yield from _files_under(entry) if entry.is_dir() else [entry]


def _unless_done(stamp: Path, inputs: list[Path], *arguments: str) -> None:
    digest = hashlib.sha256()
    for file in inputs:
        digest.update(file.relative_to(ROOT).as_posix().encode() + hashlib.sha256(file.read_bytes()).digest())
    if not stamp.is_file() or stamp.read_text() != digest.hexdigest():
        npm(*arguments)
        stamp.write_text(digest.hexdigest())


def build() -> None:
    _unless_done(PWA / "node_modules" / ".installed", [PWA / "package-lock.json"], "ci", "--include=dev")
    files = (file for folder in _SOURCES for file in _files_under(folder))
    sources = [file for file in files if not file.is_relative_to(PWA / "tests")]
    # The About screen shows the version that pyproject.toml states.
    _unless_done(SERVICE / "static" / ".built", [*sources, ROOT / "pyproject.toml"], "run", "build")


def check() -> None:
    settings = sorted(file for file in PWA.glob(".*") if file.is_file())
    # The linters see the core and the schemas only through the types that the build generates from them.
    generated = sorted((PWA / "src" / "generated").rglob("*.ts"))
    inputs = [*_files_under(PWA), *settings, *generated]
    _unless_done(PWA / "node_modules" / ".checked", inputs, "run", "check")


if __name__ == "__main__":
    try:
        build()
        if sys.argv[1:] == ["--check"]:
            check()
        elif sys.argv[1:]:
            npm(*sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
