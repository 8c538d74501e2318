"""Fuse.js, in a Node.js process that answers over a pipe."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from bench.peers.install import FOLDER, Unavailable, install, require
from bench.peers.rows import HITS, pool, pools
from bench.peers.settings import variations

NAME = "Fuse.js"
SETTINGS = variations(
    {"layout": "pairs", "drop": "stop words", "useTokenSearch": True, "threshold": 0.3},
    {"drop": "articles"},
    {"threshold": 0.2},
    {"layout": "record", "threshold": 0.4},
    {"layout": "record"},
    {"useTokenSearch": False, "threshold": 0.4},
    {"useTokenSearch": False, "threshold": 0.4, "ignoreLocation": True},
)

_RELEASE = "7.5.0"
_PREFIX = FOLDER / f"fuse-{_RELEASE}"
_MODULE = _PREFIX / "node_modules" / "fuse.js" / "dist" / "fuse.mjs"


def version():
    require("node")
    flags = ("--no-audit", "--no-fund", "--no-package-lock", "--ignore-scripts")
    install(_MODULE, "npm", "install", "--prefix", _PREFIX, *flags, f"fuse.js@{_RELEASE}")
    return _RELEASE


@contextmanager
def engine(rows, **options):
    texts = pools(rows)
    positions = {name: list(found) for name, found in texts.items()}
    command = [require("node"), Path(__file__).with_suffix(".mjs"), _MODULE.as_uri()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

        def ask(message):
            print(json.dumps(message), file=node.stdin, flush=True)
            if not (reply := node.stdout.readline()):
                raise Unavailable(f"Node.js stopped with status {node.wait()}")
            return json.loads(reply)

        def search(text, type_):
            name = pool(text, type_)
            return [positions[name][hit] for hit in ask({"pool": name, "text": text, "limit": HITS})]

        ask({"pools": {name: list(found.values()) for name, found in texts.items()}, "options": options})
        yield search
