import shutil
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import jsonschema
import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from shuhra import Resolver
from shuhra.interfaces.http import with_api
from shuhra.interfaces.http.openapi import document
from shuhra.interfaces.operations import OPERATIONS
from tests.helpers import services
from tests.helpers.services import (
    BIDAYA,
    FIQH,
    GHAZALI,
    LIVING,
    MUSTASFA,
    RUSHD,
    UNDATED,
    running,
)

small_db, small = services.small_db, services.small

QUESTION = "What does Ibn Rushd say in Bidayat al-Mujtahid about fasting?"
CALLS = [
    ("resolve", {"query": "Averroes", "type": None}),
    ("resolve", {"query": "al-Mustasfa", "author": RUSHD, "period": "classical", "limit": 1}),
    ("resolve", {"query": "Averroes", "explain": True}),
    ("resolve_many", {"queries": ["الفقه", {"query": "al-Daruri"}]}),
    *(("get", {"id": id}) for id in (BIDAYA, MUSTASFA, RUSHD, LIVING, UNDATED, FIQH)),
    ("mentions", {"text": QUESTION}),
    ("interpret", {"question": QUESTION}),
    ("scope", {"limit": 2, "offset": 1}),
    ("scope", {"limit": 0}),
    ("period", {"phrase": "before 1200 CE"}),
    (
        "scope",
        {"filters": {"authors": [GHAZALI], "period": "early"}, "standing": {"books": [1]}, "seen": [GHAZALI]},
    ),
]


@pytest.fixture(scope="module")
def url(small_db):
    with running("serve", "--db", small_db) as address:
        yield address


@pytest.fixture(scope="module")
def http(url):
    with httpx.Client(base_url=url, timeout=30, trust_env=False) as client:
        yield client


@pytest.mark.parametrize(("name", "arguments"), CALLS)
def test_replies_are_the_python_ones_and_every_field_is_documented(http, small, name, arguments):
    reply = http.post(f"/api/{name}", json=arguments).json()
    expected = getattr(small, name)(**arguments)
    if isinstance(expected, list):
        assert expected and list(reply.values()) == [[item.to_dict() for item in expected]]
    else:
        assert reply == expected.to_dict()
    assert OPERATIONS[name].reply.model_validate(reply).model_dump(exclude_unset=True) == reply
    components = http.get("/api/openapi.json").json()["components"]
    jsonschema.validate(
        reply, {"$ref": f"#/components/schemas/{OPERATIONS[name].reply.__name__}", "components": components}
    )


def test_a_query_string_works_and_a_blank_means_omitted(http, small):
    reply = http.get("/api/resolve", params={"q": "ابن رشد", "type": "", "limit": "1"})
    assert reply.json() == small.resolve("ابن رشد", limit=1).to_dict()
    assert http.get("/api/resolve?q=").json()["status"] == "no_match"


@pytest.mark.parametrize("call", ["resolve?q=Averroes", "mentions?text=What did Averroes say?"])
def test_the_reasons_come_only_when_they_are_asked_for(http, call):
    def first(path):
        reply = http.get(path).json()
        return reply.get("mentions", [reply])[0]["candidates"][0]

    assert "evidence" not in first(f"/api/{call}")
    assert set(first(f"/api/{call}&explain=true")["evidence"][0]) == {"name", "description", "weight"}


def test_evidence_is_given_in_parts_in_a_query_string(http, small):
    for died, status in (("595", "match"), ("900 AH", "uncertain")):
        expected = small.resolve("Averroes", evidence={"died": died}).to_dict()
        assert expected["status"] == status
        assert http.get(f"/api/resolve?q=Averroes&evidence.died={died}&evidence.author=").json() == expected
        assert (
            http.post("/api/resolve", json={"query": "Averroes", "evidence": {"died": died}}).json()
            == expected
        )
    described = http.get("/api/openapi.json").json()["paths"]["/api/resolve"]["get"]["parameters"]
    assert {"evidence.author", "evidence.died", "evidence.born"} <= {given["name"] for given in described}


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("GET", "resolve", None, 422, "invalid_argument"),
        ("GET", "resolve?q=x&type=person", None, 422, "invalid_argument"),
        ("GET", "resolve?q=x&autor=author:ibn-rushd", None, 422, "invalid_argument"),
        ("GET", "resolve?q=x&evidence=505", None, 422, "invalid_argument"),
        ("GET", "resolve?q=x&evidence.dead=505", None, 422, "invalid_argument"),
        ("GET", "resolve?q=x&q=y", None, 422, "invalid_argument"),
        ("GET", f"resolve?q={'x' * 501}", None, 422, "too_large"),
        ("GET", "get?id=author:nobody", None, 404, "unknown_id"),
        ("GET", "nothing", None, 404, "not_found"),
        ("GET", "scope", None, 405, "method_not_allowed"),
        ("POST", "resolve?type=book", b'{"query": "x"}', 422, "invalid_argument"),
        ("POST", "resolve", b'{"query": "\\ud800"}', 422, "invalid_json"),
        ("POST", "resolve", b"[" * 5000, 422, "invalid_json"),
        ("POST", "scope", b'{"filters": {"authors": [505]}}', 422, "bare_number"),
        ("POST", "scope", b'{"authors": ["author:ibn-rushd"]}', 422, "invalid_argument"),
        ("POST", "resolve_many", b'{"queries": [%s"x"]}' % (b'"x",' * 100), 422, "too_large"),
        ("POST", "resolve", iter([b" " * 1000] * 2001), 413, "too_large"),
    ],
    ids=lambda value: str(value)[:24] if isinstance(value, str | bytes | int) else "",
)
def test_a_mistake_has_a_code_and_a_remedy(http, method, path, body, status, code):
    reply = http.request(method, f"/api/{path}", content=body, headers={"Origin": "https://example.org"})
    assert (reply.status_code, reply.json()["error"]["code"]) == (status, code)
    assert reply.json()["error"]["remedy"] and reply.headers["access-control-allow-origin"] == "*"


def test_a_large_body_is_refused_before_it_is_sent(url):
    address = urlsplit(url)
    with socket.create_connection((address.hostname, address.port), 30) as connection:
        connection.sendall(b"POST /api/scope HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2000001\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("path", ["/api/scope", "/reconcile"])
def test_a_browser_may_post_from_another_origin(http, path):
    asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    reply = http.options(path, headers={"Origin": "https://example.org"} | asked)
    assert (reply.status_code, reply.headers["access-control-allow-origin"]) == (200, "*")


def test_a_cookie_does_not_block_a_post(http):
    assert http.post("/api/period", json={"phrase": "modern"}, headers={"Cookie": "a=b"}).status_code == 200


def test_other_paths_pass_through_and_a_crash_is_told_apart(small_db, monkeypatch):
    resolver = Resolver.open(small_db)
    monkeypatch.setattr(resolver, "period", lambda phrase: {}["private detail"])
    client = TestClient(with_api(PlainTextResponse("site"), resolver), raise_server_exceptions=False)
    assert [client.get(path).text for path in ("/", "/apiary")] == ["site", "site"]
    reply = client.get("/api/period?phrase=modern")
    assert (reply.status_code, reply.json()["error"]["code"]) == (500, "internal_error")
    assert "private" not in reply.text


def test_schemathesis_finds_nothing(url, tmp_path):
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
    # A well-formed id or phrase may still be unknown, so valid data may be refused.
    options = "--checks all --exclude-checks positive_data_acceptance --seed 1 --max-examples 10 --no-color"
    options += " --phases coverage,fuzzing --generation-database none --suppress-health-check all"
    count = sum(map(len, document("0")["paths"].values()))
    done = subprocess.run(
        [*command, f"{url}api/openapi.json", *options.split()],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0 and f"Tested: {count}" in done.stdout, done.stdout + done.stderr


def test_the_node_example_calls_the_api_and_reads_the_artifact(url, small_db, repo):
    folder = repo / "docs" / "examples" / "node"
    if not shutil.which("node") or not (folder / "node_modules" / "better-sqlite3").is_dir():
        pytest.skip("needs Node.js, and `npm install` in docs/examples/node")
    lines = subprocess.check_output(
        ["node", folder / "lookup.js", url, small_db, QUESTION], encoding="utf-8"
    ).splitlines()
    assert "Ibn Rushd (d. 595 AH)" in lines[0] and lines[1:] == ["1 بداية المجتهد"]
