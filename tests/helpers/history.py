"""Small tables in a git repository."""

import os
import subprocess

from tests.helpers.lists import TABLES
from tests.helpers.small_tables import Folder

IDENTITY = {f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}


class Repository(Folder):
    def __init__(self, root, files=TABLES):
        super().__init__(root, files)
        self.git("init", "-q")
        self.commit()

    def git(self, *arguments):
        env = os.environ | IDENTITY | {"GIT_CONFIG_GLOBAL": os.devnull}
        return subprocess.run(
            ["git", *arguments], cwd=self.root, env=env, check=True, capture_output=True
        ).stdout

    def commit(self):
        self.git("add", ".")
        self.git("commit", "-q", "--allow-empty", "-m", "Edit")

    def diff(self, *options, revision="HEAD"):
        done = self.run("diff", revision, *options)
        assert done.exit_code == 0, done.stderr
        return done.stdout
