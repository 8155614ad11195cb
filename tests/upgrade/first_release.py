"""The first release's own code, taken from git's history and built in the user's cache folder."""

import os
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

COMMIT = "5a99793"
REPOSITORY = Path(__file__).parents[2]


class FirstRelease:
    """It runs on this release's libraries, which include all of its own."""

    def __init__(self):
        self.folder = Path(os.environ.get("FIRST_RELEASE_DIR") or user_cache_path("ardoise") / COMMIT)
        packages = [str(self.folder / name) for name in ("core", "service", "workers")]
        self.environment = {"PYTHONPATH": os.pathsep.join(packages)}
        self.launch = {"environment": self.environment}
        """For `Server`: the command `ardoise` then imports the first release's packages."""

    def build(self):
        if not (self.folder / "workers").exists():
            export = subprocess.run(["git", "archive", COMMIT], cwd=REPOSITORY, capture_output=True)
            assert export.returncode == 0, f"This needs a clone that has commit {COMMIT}: {export.stderr}"
            self.folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(["tar", "-x", "-C", self.folder], input=export.stdout, check=True)
        self.python("tools/build_pwa.py")
        return self

    def python(self, *arguments):
        """What Python prints when it runs in the first release's folder, with its packages."""
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=self.folder,
            env={**os.environ, **self.environment},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout
