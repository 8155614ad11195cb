"""The commands, their flags and the variables of those flags.

`python -m tests.upgrade.commands VERSION` freezes today's, before a release.
"""

import json
import sys
from pathlib import Path

from typer.main import get_command

from ardoise_service.cli import app

FIXTURES = Path(__file__).with_name("fixtures")


def names_in(command, path="ardoise"):
    yield path
    for position, parameter in enumerate(command.params):
        if parameter.param_type_name == "argument":
            yield f"{path} argument {position}"
        else:
            for flag in (*parameter.opts, *parameter.secondary_opts):
                yield f"{path} {flag}"
                if parameter.envvar:
                    yield f"{path} {flag} ${parameter.envvar}"
    for name, child in getattr(command, "commands", {}).items():
        yield from names_in(child, f"{path} {name}")


def current():
    return sorted(names_in(get_command(app)))


if __name__ == "__main__":
    with (FIXTURES / f"commands-{sys.argv[1]}.json").open("x", encoding="utf-8") as file:
        print(json.dumps(current(), indent=0), file=file)
