import json
import subprocess

import pytest

from quietfield.engine.bridge import handle
from tests.machine import NODE, ROOT


@pytest.fixture(scope="module")
def both():
    """Send a request to CPython and to MicroPython. The replies have to be equal."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([NODE, ROOT / "web/tools/bridge.ts"], **pipes) as micropython:

        def call(name, **arguments):
            request = json.dumps([name, arguments])
            print(request, file=micropython.stdin, flush=True)
            reply = json.loads(handle(request))
            assert json.loads(micropython.stdout.readline()) == reply, request[:500]
            return reply.get("ok", reply.get("error"))

        yield call
