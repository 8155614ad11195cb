"""A Python client made by a stock generator, as docs/programming/openapi.md says to make one."""

import os
import subprocess
import sys
import venv
from pathlib import Path

REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def generate_client(url, folder):
    """Writes the package `ardoise_client` in the folder. It fails on any warning."""
    programs = folder / "generator" / "bin"
    venv.create(programs.parent, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", "--no-deps", "-r", REQUIREMENTS], check=True)

    command = [programs / "openapi-python-client", "generate", "--url", f"{url}/api/v1/openapi.json"]
    command += ["--meta", "none", "--output-path", "ardoise_client", "--fail-on-warning"]
    environment = {
        **os.environ,
        "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
        "no_proxy": "127.0.0.1",
    }
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "Generating ardoise_client\n")
