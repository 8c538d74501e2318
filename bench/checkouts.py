"""Checkouts whose commands are timed side by side: the last release's, and copies of this one."""

import io
import json
import shutil
import subprocess
import sys
import tarfile
from statistics import median
from typing import NamedTuple

from bench import common, doubled
from shuhra.locations import RECORD_FOLDERS, TABLE_FOLDERS

RELEASE, RELEASED_COMMIT = "0.2.0", "d1c48b2"

#: A child's peak memory starts at its parent's, so a small interpreter starts it and reports on it.
_LAUNCHER = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[1:], stdout=sys.stderr).returncode
seconds, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
print(json.dumps([seconds, used.ru_utime + used.ru_stime, megabytes]))
sys.exit(status)
"""
_SHUHRA = """
import os, sys
os.chdir(sys.argv.pop(1))
sys.path.insert(0, os.path.abspath("src"))
sys.dont_write_bytecode = False
from shuhra.interfaces.cli import main
main()
"""


class Cost(NamedTuple):
    """A whole process's wall time, its CPU time with its workers', and its peak resident memory."""

    seconds: float
    cpu: float
    megabytes: float


def cost(command):
    return Cost(*json.loads(common.run([sys.executable, "-I", "-S", "-c", _LAUNCHER, *map(str, command)])))


def median_cost(costs):
    return Cost(*map(median, zip(*costs, strict=True)))


class Checkout:
    """A folder with code and tables, in a git repository of its own."""

    def __init__(self, root, of_release):
        """The folders named in `of_release` come from the released commit, and the rest from this tree."""
        self.root = root
        for folder in {"src", *TABLE_FOLDERS}.difference(of_release):
            shutil.copytree(common.ROOT / folder, root / folder)
        if of_release:
            command = ["git", "archive", RELEASED_COMMIT, *of_release]
            done = subprocess.run(command, cwd=common.ROOT, capture_output=True)
            if done.returncode:
                sys.exit(
                    f"git can't read release {RELEASE}. In a shallow clone, run `git fetch --unshallow`."
                )
            with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
                archive.extractall(root, filter="data")

    @classmethod
    def released(cls, root):
        return cls(root, ("src", *TABLE_FOLDERS))

    @classmethod
    def current(cls, root):
        return cls(root, ())

    @classmethod
    def doubled(cls, root):
        """Today's code, with the release's tables and as many made-up records again."""
        checkout = cls(root, RECORD_FOLDERS)
        doubled.double(root)
        return checkout

    def cost(self, *arguments):
        """The cost of a `shuhra` command that runs in it, with its own code."""
        return cost([sys.executable, "-c", _SHUHRA, self.root, *arguments])

    def bundled(self):
        """The artifact that it compiled for itself."""
        (path,) = (self.root / "build" / "out" / "bundled").glob("*.sqlite")
        return path

    def commit(self):
        git = ["git", "-C", self.root, "-c", "user.name=bench", "-c", "user.email=", "-c", "gc.auto=0"]
        common.run([*git, "init"])
        common.run([*git, "add", *RECORD_FOLDERS])
        common.run([*git, "commit", "--no-verify", "--no-gpg-sign", "--message", "The tables"])

    def add_alias(self, alias):
        """Give a well-known author one more name."""
        (path,) = (self.root / "aliases" / "authors").rglob("al-nawawi.yaml")
        head, key, rest = path.read_text(encoding="utf-8").partition("  known-as:\n")
        if not key:
            sys.exit(f"{path} has no `known-as` to add to.")
        path.write_text(f"{head}{key}    - {alias}\n{rest}", encoding="utf-8")

    def files(self):
        return len(list((self.root / "aliases").rglob("*.yaml")))


def command_costs(checkouts, queries):
    """For each command, its cost in each checkout. The checkouts take turns, so a busy spell slows all."""

    def resolving(with_db):
        options = {one: ["--db", one.bundled()] if with_db else [] for one in checkouts}
        rounds = [[one.cost("resolve", *options[one], "--", query) for one in checkouts] for query in queries]
        return list(map(median_cost, zip(*rounds, strict=True)))

    def after_edits(checkout):
        """In a row, since the cache keeps only the last revision that a diff compiled."""
        for alias, command in (
            ("الأول", ["check"]),
            ("الثاني", ["diff", "HEAD"]),
            ("الثالث", ["diff", "HEAD"]),
        ):
            checkout.add_alias(f"النووي {alias}")
            yield checkout.cost(*command)

    common.progress("Compiling each checkout's tables")
    for one in checkouts:
        one.commit()
        one.cost("resolve", "--", queries[0])
    common.progress("Timing each checkout's commands")
    costs = {"`resolve --db`": resolving(with_db=True), "`resolve` in a checkout": resolving(with_db=False)}
    edited = ("`check` after an edit", "first `diff` with a commit", "`diff` after an edit")
    by_checkout = [list(after_edits(one)) for one in checkouts]
    return costs | dict(zip(edited, zip(*by_checkout, strict=True), strict=True))
