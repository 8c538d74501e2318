"""`shuhra match --scheduler`, on a cluster of this machine's."""

import shutil
import socket

import pytest
from distributed import LocalCluster

from shuhra import Resolver
from shuhra.errors import ShuhraError
from shuhra.interfaces.lists import cluster
from shuhra.interfaces.lists.answering import Answerer
from tests.helpers.bibliographies import FILES
from tests.helpers.lists import Matcher

LOCAL = {
    "host": "127.0.0.1",
    "scheduler_port": 0,
    "dashboard_address": "127.0.0.1:0",
    "threads_per_worker": 1,
}


@pytest.fixture(scope="module")
def address():
    with LocalCluster(n_workers=2, **LOCAL) as started:
        yield started.scheduler_address


def test_a_cluster_writes_what_a_local_run_does(db, tmp_path, address):
    match = Matcher(db, tmp_path)
    names = ["Averroes,", "Ibn Hajar,974", "Ibn Hajar,long ago", "Qqqq,", ",", f"{'x' * 501},"]
    content = "n,name,died\n" + "".join(f"{n},{name}\n" for n, name in enumerate(names * 130))
    here, there = (match.run(content, "--identifiers", *more) for more in ([], ["--scheduler", address]))
    assert (there.exit_code, there.stdout.count("author:ibn-rushd")) == (0, 130)
    assert (there.stdout_bytes, there.stderr) == (here.stdout_bytes, here.stderr)
    match.run(FILES["MARC 21"], "-o", tmp_path / "here.mrc")
    match.run(FILES["MARC 21"], "-o", tmp_path / "there.mrc", "--scheduler", address)
    assert (tmp_path / "there.mrc").read_bytes() == (tmp_path / "here.mrc").read_bytes() != FILES["MARC 21"]


def test_a_worker_without_the_artifact_says_so(db, tmp_path, address):
    answerer = Answerer(Resolver.open(shutil.copy(db, tmp_path / "only-here.sqlite")))
    (tmp_path / "only-here.sqlite").unlink()
    with pytest.raises(ShuhraError, match="same artifact at the same path"):
        list(cluster.on_cluster(answerer, [None], address))


def test_no_scheduler_or_no_workers_is_an_error_and_no_hang(db, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 1)
    match, output = Matcher(db, tmp_path), ["-o", tmp_path / "out.csv"]
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        assert "Can't reach" in match.refusal("name\nAverroes\n", *output, "--scheduler", address)
    with LocalCluster(n_workers=0, **LOCAL) as idle:
        assert "no workers" in match.refusal(None, *output, "--scheduler", idle.scheduler_address)
    assert not (tmp_path / "out.csv").exists()
