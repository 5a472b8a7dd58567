"""Clean Debian systems in folders. Each is made once, and a test changes only a copy of it."""

import os
import shutil
import subprocess
from pathlib import Path

import platformdirs

MIRROR = os.environ.get("DEBIAN_MIRROR", "http://deb.debian.org/debian")
CACHE = platformdirs.user_cache_path("quietfield-packages")
PLAYER, HOME = 1000, "/home/zoë k"
# Not chroot, inside which the kernel refuses the namespaces of Chromium's sandbox.
_ENTER = """
set -e
root=$1 user=$2; shift 2
mount --rbind "$root" "$root"
mount --rbind /dev "$root/dev"
mount --rbind /proc "$root/proc"
mount --rbind /sys "$root/sys"
cd "$root"
pivot_root . mnt
umount --lazy /mnt
cd /
exec setpriv --reuid "$user" --regid "$user" --clear-groups "$@"
"""


def _bootstrap(name, packages):
    if not (CACHE / name).exists():
        shutil.rmtree(part := CACHE / f"{name}.part", ignore_errors=True)
        part.mkdir(parents=True)
        included = [f"--include={packages}"] if packages else []
        options = ["--variant=minbase", *included, "trixie", part, MIRROR]
        subprocess.run(["debootstrap", *options], check=True, stdout=subprocess.DEVNULL)
        part.rename(CACHE / name)
    return CACHE / name


class Root:
    def __init__(self, folder, name, packages=""):
        self.path = folder / "root"
        subprocess.run(["cp", "-a", _bootstrap(name, packages), self.path], check=True)
        for name in ("hosts", "resolv.conf"):
            shutil.copy(f"/etc/{name}", self.path / "etc")
        self.env = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": HOME, "LC_ALL": "C.UTF-8"}
        self.env |= {name: os.environ[name] for name in ("http_proxy",) if name in os.environ}
        self.run("useradd", "--create-home", "--home-dir", HOME, "--uid", PLAYER, "player", user=0)

    def __truediv__(self, inside):
        return self.path / str(inside).lstrip("/")

    def take(self, file):
        """Copy a file in, and return its path there."""
        shutil.copy(file, self / "tmp")
        return f"/tmp/{Path(file).name}"

    def command(self, *command, user=PLAYER):
        everything = ["unshare", "--mount", "sh", "-c", _ENTER, "sh", self.path, user, *command]
        return list(map(str, everything))

    def run(self, *command, user=PLAYER, status=0):
        # A file, since Wine's server would keep a pipe open.
        with (output := self.path.with_name("output")).open("w") as file:
            options = {"env": self.env, "stdout": file, "stderr": subprocess.STDOUT}
            done = subprocess.run(self.command(*command, user=user), **options)
        assert done.returncode == status, output.read_text(errors="replace")[-3000:]
        return output.read_text(errors="replace")

    def apt(self, *arguments):
        quiet = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "--quiet=2"]
        return self.run(*quiet, "--no-install-recommends", *arguments, user=0)
