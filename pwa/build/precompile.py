"""Runs in Pyodide at build time, beside the core's sources. It writes bytecode under /compiled.

A phone then compiles nothing at start-up, and downloads only the part of the standard library that is used.
"""

import ast
import importlib
import py_compile
import sys
import zipfile
from pathlib import Path

# Python and Pyodide import these late, or only to report an error, so importing the core does not show them.
LATE = (
    *("_pyodide", "pyodide", "_ast_unparse", "_pylong", "importlib.readers", "importlib.resources"),
    *("encodings.ascii", "encodings.latin_1", "encodings.unicode_escape", "encodings.utf_8_sig"),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def import_all(sources: dict[str, bytes]) -> None:
    """Each module, and whatever it imports inside a function."""
    for path, source in sources.items():
        importlib.import_module(module_of(path))
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                for alias in node.names:
                    importlib.import_module(alias.name)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                importlib.import_module(node.module)


def is_frozen(name: str) -> bool:
    """Whether the interpreter holds this module itself, and so never reads it from the archive."""
    spec = getattr(sys.modules.get(name), "__spec__", None)
    return spec is not None and spec.origin == "frozen"


def write_bytecode(folder: str, path: str, source: bytes, optimize: int) -> None:
    scratch = Path("/tmp/source.py")
    scratch.write_bytes(source)
    py_compile.compile(
        str(scratch),
        f"/compiled/{folder}/{path}c",
        path,
        doraise=True,
        optimize=optimize,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )


def precompile() -> list[str]:
    """Returns the paths of what it wrote."""
    core = {str(path): path.read_bytes() for path in sorted(Path("ardoise_core").rglob("*.py"))}
    import_all(core)
    for path, source in core.items():
        write_bytecode("core", path, source, optimize=0)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        for path in library.namelist():
            name = module_of(path)
            is_late = any(f"{name}.".startswith(f"{late}.") for late in LATE)
            if path.endswith(".py") and (name in sys.modules or is_late) and not is_frozen(name):
                # Pyodide reads its own docstrings. Nothing reads the library's.
                write_bytecode("stdlib", path, library.read(path), optimize=0 if "pyodide" in name else 2)
    return sorted(str(path) for path in Path("/compiled").rglob("*.pyc"))
