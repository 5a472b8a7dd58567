"""The last release, built from this repository's history."""

import os
import subprocess

from tests.machine import ROOT

COMMIT, VERSION = "afafd80", "0.1.0"
# Today's packages have no such file, so it shows whether an upgrade leaves the old ones behind.
DROPPED_FILE = "quietfield/desktop/memory.py"


def run_in_a_clone(folder, *command):
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", COMMIT], cwd=folder, check=True)
    environment = {key: value for key, value in os.environ.items() if key != "VIRTUAL_ENV"}
    subprocess.run(command, cwd=folder, env=environment, check=True)
