"""Meilisearch, as a server of our own on loopback, with analytics off and a throwaway database."""

import json
import secrets
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.peers.install import FOLDER, Unavailable, install
from bench.peers.rows import HITS
from bench.peers.settings import variations

NAME = "Meilisearch"
_DEFAULT = "words typo proximity attribute exactness"
_EXACT_EARLY = "words typo attribute exactness proximity"
SETTINGS = variations(
    {"layout": "record", "drop": "stop words", "rules": _DEFAULT, "typos": (3, 4)},
    {"drop": "articles"},
    {"drop": "nothing"},
    {"typos": (3, 6)},
    {"typos": (5, 9)},
    {"rules": _EXACT_EARLY},
    {"layout": "pairs"},
    {"layout": "fields"},
)

_RELEASE = "1.5.1"
_PREFIX = FOLDER / f"meilisearch-{_RELEASE}"
_PROGRAM = _PREFIX / "bin" / "meilisearch"
_LOOPBACK = "127.0.0.1"


def version():
    flags = ("--yes", "--override-channels", "--channel", "conda-forge")
    install(_PROGRAM, "micromamba", "create", "--prefix", _PREFIX, *flags, f"meilisearch={_RELEASE}")
    return _RELEASE


def _wait(condition, what):
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise Unavailable(f"it did not {what} in 2 minutes")
        time.sleep(0.1)


@contextmanager
def _server():
    """Start a server on a free port, and give a function that calls it."""
    with socket.create_server((_LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    key = secrets.token_hex(16)
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {key}"}
    command = [_PROGRAM, "--no-analytics", "--http-addr", f"{_LOOPBACK}:{port}", "--log-level", "ERROR"]
    with (
        TemporaryDirectory() as folder,
        Path(folder, "log").open("w") as log,
        subprocess.Popen(
            command, cwd=folder, env={"MEILI_MASTER_KEY": key}, stdout=log, stderr=log
        ) as server,
        closing(HTTPConnection(_LOOPBACK, port, timeout=60)) as connection,
    ):

        def call(method, path, body=None):
            connection.request(method, path, body and json.dumps(body).encode(), headers)
            response = connection.getresponse()
            reply = json.load(response)
            if response.status >= 400:
                raise Unavailable(f"it refused {path}: {reply['message']}")
            return reply

        def listening():
            if server.poll() is not None:
                raise Unavailable(f"it stopped: {Path(log.name).read_text()[-300:]}")
            with socket.socket() as probe:
                return probe.connect_ex((_LOOPBACK, port)) == 0

        try:
            _wait(listening, "start")
            yield call
        finally:
            server.kill()


@contextmanager
def engine(rows, rules, typos):
    settings = {
        "searchableAttributes": ["name", "context"],
        "rankingRules": [*rules.split(), "position:asc"],
        "typoTolerance": {"minWordSizeForTypos": {"oneTypo": typos[0], "twoTypos": typos[1]}},
    }
    with _server() as call:
        for type_ in sorted({row.type for row in rows}):
            documents = [
                {"position": position, "name": row.name, "context": row.context}
                for position, row in enumerate(rows)
                if row.type == type_
            ]
            call("PATCH", f"/indexes/{type_}/settings", settings)
            call("POST", f"/indexes/{type_}/documents?primaryKey=position", documents)
        _wait(lambda: not call("GET", "/tasks?statuses=enqueued,processing")["results"], "index the names")
        if failed := call("GET", "/tasks?statuses=failed")["results"]:
            raise Unavailable(f"indexing failed: {failed[0]['error']['message']}")

        def search(text, type_):
            query = {"q": text, "limit": HITS, "attributesToRetrieve": ["position"]}
            return [hit["position"] for hit in call("POST", f"/indexes/{type_}/search", query)["hits"]]

        yield search
