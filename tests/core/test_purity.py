import ast
import re
import sys
from pathlib import Path

import ardoise_core

# The core runs on the phone, and must give the same result whenever and wherever it runs.
IMPURE = {"time", "socket", "subprocess", "threading", "asyncio", "urllib", "http", "secrets"}


def test_the_core_imports_the_standard_library_alone_and_no_clock_or_network():
    imported = set()
    for source in Path(ardoise_core.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    assert imported - (sys.stdlib_module_names - IMPURE) == {"ardoise_core"}


def test_the_core_counts_days_but_never_asks_what_day_it_is():
    for source in Path(ardoise_core.__file__).parent.rglob("*.py"):
        assert not re.search(r"\.(today|now|utcnow)\(", source.read_text(encoding="utf-8")), source
