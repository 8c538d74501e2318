"""Metrics, the access log and the log of misses."""

import csv
import json

import pytest
from click.testing import CliRunner

from shuhra.interfaces.cli import main
from shuhra.interfaces.serving.logs import JsonLog
from tests.helpers import services
from tests.helpers.operating import operating
from tests.helpers.services import FIQH, eventually

small_db = services.small_db


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_requests_are_counted_and_logged(small_db, tmp_path):
    (tmp_path / "ids").write_text("1\n2")
    log = tmp_path / "access.log"
    with operating("serve", "--db", small_db, "--access-log", log, "--indexed", tmp_path / "ids") as server:
        for path in ("api/resolve?q=Averroes", "api/resolve", "no/such%0Apage.x", "shuhra/books.json"):
            server.http.get(path)
        eventually(lambda: len(lines(log)) == 4)
        first, _, odd, _ = lines(log)
        assert (first["path"], first["query"], first["status"]) == ("/api/resolve", "q=Averroes", 200)
        assert (first["client"], odd["path"]) == ("127.0.0.1", "/no/such\npage.x")
        assert server.metric("shuhra_requests_total", route="/api/resolve", status="422") == 1
        assert server.metric("shuhra_request_seconds_count", route="/api/resolve") == 2
        assert server.metric("shuhra_requests_total", route="tables") == 1
        assert server.metric("shuhra_answers_total", status="match") == 1
        assert (server.metric("shuhra_indexed_ok"), server.metric("shuhra_indexed_editions")) == (1, 2)
        assert "such" not in server.http.get("metrics").text


def test_misses_from_every_interface_are_kept_for_match(small_db, tmp_path):
    misses = tmp_path / "misses.log"
    row = {"query": "Qwerty Four", "type": "book", "properties": [{"pid": "author", "v": "Averroes"}]}
    with operating("serve", "--db", small_db, "--log-misses", misses) as server:
        http = server.http
        http.get("api/resolve", params={"q": "Qwerty One", "type": "author", "genre": FIQH})
        http.post("api/resolve_many", json={"queries": ["Averroes", "book:al-daruri", "", "فلان\nالفلاني"]})
        http.get("search", params={"q": "Qwerty Three"})
        http.post("reconcile", data={"queries": json.dumps({"q": row})})
        http.get("reconcile/suggest/entity", params={"prefix": "Qwe"})
        http.get("-/suggestions", params={"q": "Qwe"})
    kept = lines(misses)
    assert [line["query"] for line in kept] == ["Qwerty One", "فلان\nالفلاني", "Qwerty Three", "Qwerty Four"]
    assert (kept[0]["type"], kept[0]["limits"], kept[3]["author"]) == ("author", {"genre": FIQH}, "Averroes")

    out = tmp_path / "again.csv"
    done = CliRunner().invoke(main, ["match", str(misses), "--db", str(small_db), "-o", str(out)])
    assert done.exit_code == 0, done.output
    with out.open(encoding="utf-8-sig", newline="") as file:
        again = [(row["query"], row["shuhra_status"]) for row in csv.DictReader(file)]
    assert again == [(line["query"], line["status"]) for line in kept]


@pytest.mark.parametrize("option", ["--log-misses", "--access-log"])
def test_a_log_that_cannot_be_used_is_refused_at_the_start(small_db, tmp_path, option):
    before = small_db.read_bytes()
    for path, cause in ((tmp_path / "no" / "log", "Can't write the log"), (small_db, "other than a log")):
        done = CliRunner().invoke(main, ["serve", "--port", "0", "--db", str(small_db), option, str(path)])
        assert done.exit_code == 2 and cause in done.output
    assert small_db.read_bytes() == before


def test_a_log_can_be_moved_away_and_a_failure_is_reported_once(tmp_path, caplog):
    (tmp_path / "logs").mkdir()
    log = JsonLog(tmp_path / "logs" / "log")
    (tmp_path / "logs").rename(tmp_path / "old")
    log.write(query="lost")
    log.write(query="lost")
    assert caplog.text.count("Can't write the log") == 1
    (tmp_path / "logs").mkdir()
    log.write(query="half a pair \ud800")
    assert [line["query"] for line in lines(tmp_path / "logs" / "log")] == ["half a pair \ud800"]
