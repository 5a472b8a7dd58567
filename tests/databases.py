"""Real databases for tests and benchmarks: SQLite files, and a PostgreSQL of their own."""

import contextlib
import itertools
import os
import shutil
import sqlite3
import subprocess
import tempfile
from pathlib import Path

from sqlalchemy import NullPool, create_engine, make_url, text

from tests.machine import free_port, missing


def sql(url, statement, **values):
    """Run a statement behind the server's back, and return its rows."""
    engine = engine_of(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        outcome = connection.execute(text(statement), values)
        return outcome.all() if outcome.returns_rows else None


def engine_of(url, **options):
    url = url.replace("postgresql:", "postgresql+psycopg:")
    return create_engine(url, poolclass=NullPool, **options)


class Sqlite:
    def __init__(self, folder):
        self._paths = (folder / f"{number}.db" for number in itertools.count())

    def new(self):
        return f"sqlite:///{next(self._paths)}"

    def copy(self, url):
        """Back a database up while it is in use, and return the address of the backup restored."""
        restored = self.new()
        with (
            contextlib.closing(sqlite3.connect(make_url(url).database)) as source,
            contextlib.closing(sqlite3.connect(make_url(restored).database)) as target,
        ):
            source.backup(target)
        return restored


class Postgres:
    def __init__(self, folder):
        on_path = shutil.which("initdb")
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        if not on_path and not debian:
            missing("This test needs PostgreSQL's initdb: apt install postgresql")
        self._programs = Path(on_path or debian[-1]).resolve().parent
        self._folder = folder
        self._port = free_port()
        self._names = (f"test{number}" for number in itertools.count())
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "-D", "data", "-U", "quiet", "-A", "trust", "-E", "UTF8", "--no-sync")

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "fast")

    def new(self):
        name = next(self._names)
        sql(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def copy(self, url):
        restored = self.new()
        self._run("pg_dump", "--format", "custom", "--file", "dump", url)
        self._run("pg_restore", "--dbname", restored, "dump")
        return restored

    def _url(self, name):
        return f"postgresql://quiet@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


@contextlib.contextmanager
def databases_of(kind):
    """Yield a maker of empty databases, "sqlite" or "postgresql"."""
    with tempfile.TemporaryDirectory() as folder:
        if kind == "sqlite":
            yield Sqlite(Path(folder))
            return
        postgres = Postgres(Path(folder))
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()
