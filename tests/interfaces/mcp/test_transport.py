"""MCP over HTTP: who may call it, its health, and its protocol errors."""

import asyncio
import json

import pytest
from click.testing import CliRunner
from mcp import Client, MCPError, types
from starlette.testclient import TestClient

from shuhra.interfaces.cli import main
from shuhra.interfaces.mcp import make_server
from shuhra.interfaces.mcp.http import open_service
from shuhra.interfaces.serving.monitor import Monitor
from tests.helpers import services
from tests.helpers.operating import operating

small_db, small = services.small_db, services.small

NAMED = ("names.example.org",)
CALL = {"name": "resolve", "arguments": {"query": "Qwerty"}}


def call(http, **headers):
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": CALL}
    return http.post(
        "/mcp", json=message, headers={"Accept": "application/json, text/event-stream"} | headers
    )


@pytest.mark.parametrize(
    ("address", "allowed", "host", "origin", "status"),
    [
        ("127.0.0.1", (), "localhost:8002", "http://localhost:3000", 200),
        ("127.0.0.1", (), "localhost:8002", "https://example.org", 403),
        ("127.0.0.1", (), "names.example.org", None, 421),
        ("127.0.0.2", (), "127.0.0.2:8002", None, 200),
        ("127.0.0.2", (), "example.org:8002", None, 421),
        ("127.0.0.1", NAMED, "names.example.org", "https://names.example.org", 200),
        ("0.0.0.0", (), "names.example.org:8002", None, 200),
        ("0.0.0.0", (), "example.org:8002", "http://example.org:8002", 403),
        ("::", (), "example.org", "null", 403),
        ("0.0.0.0", NAMED, "names.example.org:8002", "https://names.example.org:8443", 200),
        ("0.0.0.0", NAMED, "names.example.org", "https://names.example.org.example.com", 403),
        ("0.0.0.0", NAMED, "example.org", None, 421),
    ],
)
def test_origin_is_checked_on_any_address(small_db, address, allowed, host, origin, status):
    with (
        open_service(small_db, None, Monitor(), address, allowed) as service,
        TestClient(service.app) as http,
    ):
        assert call(http, Host=host, **({"Origin": origin} if origin else {})).status_code == status
        assert http.get("/health", headers={"Host": host}).status_code == 200


def test_the_command_has_health_metrics_allowed_hosts_and_misses(small_db, small, tmp_path):
    options = ["--allow-host", *NAMED, "--log-misses", tmp_path / "misses"]
    with operating("mcp", "--http", "--db", small_db, *options) as server:
        for route in ("health", "api/health"):
            assert server.http.get(route).json()["content_hash"] == small.content_hash
        assert call(server.http, Host=NAMED[0]).json()["result"]["structuredContent"]["status"] == "no_match"
        assert server.metric("shuhra_answers_total", status="no_match") == 1
    assert json.loads((tmp_path / "misses").read_text())["query"] == "Qwerty"


@pytest.mark.parametrize("options", ["--http --allow-host https://example.org", "--allow-host example.org"])
def test_a_misused_allow_host_is_refused(options):
    done = CliRunner().invoke(main, ["mcp", *options.split()])
    assert done.exit_code == 2 and "--allow-host" in done.output


def test_an_unknown_tool_is_a_protocol_error(small):
    async def ask():
        async with Client(make_server(small)) as client:
            with pytest.raises(MCPError, match=r"no tool 'search'.*resolve") as raised:
                await client.call_tool("search", {})
        return raised.value

    error = asyncio.run(ask())
    assert (error.code, error.data["code"]) == (types.INVALID_PARAMS, "not_found")
