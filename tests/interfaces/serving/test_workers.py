"""Several processes on one port."""

import shutil
import subprocess
import sys

import psutil
import pytest

from tests.helpers import services
from tests.helpers.operating import operating
from tests.helpers.services import SHUHRA, eventually

small_db = services.small_db
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def workers_of(server):
    return {child for child in psutil.Process(server.process.pid).children() if child.net_connections("tcp")}


def test_each_worker_answers_and_a_dead_one_is_replaced(small_db):
    def ask():
        return server.http.get("api/resolve?q=Averroes", headers={"Connection": "close"}).json()["status"]

    with operating("serve", "--db", small_db, "--workers", 2) as server:
        first, second = workers_of(server)
        for idle in (first, second):
            idle.suspend()
            try:
                assert ask() == "match"
            finally:
                idle.resume()
        assert server.metric("shuhra_answers_total", status="match") == 2
        server.http.close()
        first.kill()
        eventually(lambda: "starting another" in server.log() and len(workers_of(server) - {first}) == 2)
        workers = workers_of(server)
        # Even a supervisor that is killed outright leaves no worker holding the port.
        server.process.kill()
        eventually(lambda: not any(map(is_alive, workers)))


def test_a_bad_artifact_stops_the_server_only_when_no_worker_is_left(small_db, tmp_path):
    db = shutil.copy(small_db, tmp_path / "served.sqlite")
    with operating("serve", "--db", db, "--workers", 2) as server:
        first, second = workers_of(server)
        db.write_text("id,title\n" * 500)
        first.kill()
        eventually(lambda: "Can't replace the worker yet" in server.log())
        assert server.http.get("api/resolve?q=Averroes").json()["status"] == "match"
        second.kill()
        assert server.process.wait(60) == 2


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_bad_artifact_is_named_once(tmp_path):
    (tmp_path / "bad").write_text("id,title\n" * 500)
    command = [*SHUHRA, "serve", "--port", "0", "--workers", "2", "--db", tmp_path / "bad"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("is damaged"), done.stdout) == (2, 1, "")
    assert "Traceback" not in done.stderr
