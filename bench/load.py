"""Requests a second and latency of `shuhra serve`, with 32 clients on loopback.

The health route, measured in the same run, shows what HTTP alone costs. Exits 1 on any error.
"""

import argparse
import asyncio
import itertools
import json
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from bench import common

CLIENTS = 32
HOST = "127.0.0.1"
TIMEOUT = 10


def request(path, body=None):
    content = b"" if body is None else json.dumps(body).encode()
    method = "GET" if body is None else "POST"
    return (
        f"{method} /api/{path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {len(content)}\r\n\r\n".encode()
        + content
    )


def workloads():
    """For each, its requests and a field that every reply must have."""
    cases = common.read_cases("wild")
    names = [{"query": case["query"], "type": case["type"]} for case in cases]
    queries = [urlencode({"q": name["query"], "type": name["type"] or ""}) for name in names]
    batches = [{"queries": names[at : at + 20]} for at in range(0, len(names) - 20, 20)]
    questions = [{"text": f"What is said in {name['query']} about fasting?"} for name in names]
    scopes = [
        {"filters": {"genres": ["genre:tafsir"], "period": f"before {year} AH"}} for year in range(300, 1400)
    ]
    return {
        "health": ([request("health")], "content_hash"),
        "resolve": ([request(f"resolve?{query}") for query in queries], "candidates"),
        "resolve_many, 20 names": ([request("resolve_many", batch) for batch in batches], "results"),
        "mentions": ([request("mentions", question) for question in questions], "mentions"),
        "scope": ([request("scope", scope) for scope in scopes], "catalog_ids"),
    }


async def exchange(reader, writer, sent, field):
    writer.write(sent)
    head = await reader.readuntil(b"\r\n\r\n")
    body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head, re.IGNORECASE)[1]))
    return head.startswith(b"HTTP/1.1 200") and field in json.loads(body)


async def client(port, requests, field, deadline):
    """The latency of each request, None for a failed one. A bare socket leaves the cores to the server."""
    latencies = []
    reader, writer = await asyncio.open_connection(HOST, port)
    try:
        while (start := time.perf_counter()) < deadline:
            good = await asyncio.wait_for(exchange(reader, writer, next(requests), field), TIMEOUT)
            latencies.append(time.perf_counter() - start if good else None)
    except (OSError, EOFError):
        latencies.append(None)
    writer.close()
    return latencies


async def measure(port, requests, field, seconds):
    start, turns = time.perf_counter(), itertools.cycle(requests)
    each = await asyncio.gather(*(client(port, turns, field, start + seconds) for _ in range(CLIENTS)))
    every = list(itertools.chain(*each))
    good = [latency for latency in every if latency is not None]
    return len(good) / (time.perf_counter() - start), good or [float("nan")], len(every) - len(good)


def run(db, seconds):
    command = common.shuhra_command("serve", "--db", db, "--host", HOST, "--port", 0)
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r":(\d+)/", server.stdout.readline())
            if not address:
                sys.exit("The server did not start.")
            return {
                name: asyncio.run(measure(int(address[1]), requests, field, seconds))
                for name, (requests, field) in workloads().items()
            }
        finally:
            server.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--db", type=Path, help="An artifact. Default: build one from the full catalogue.")
    parser.add_argument(
        "--seconds", type=int, choices=range(1, 31), default=5, metavar="1..30", help="For each route."
    )
    parser.add_argument("--write", action="store_true", help="Put the table in docs/services.md.")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        db = options.db or Path(folder) / "full.sqlite"
        if not options.db:
            common.run(common.build_command(common.CATALOG, db))
        figures = run(db, options.seconds)
    rows = [
        [name, f"{rate:,.0f}", f"{rate / figures['health'][0]:.2f}"]
        + [f"{common.percentile(latencies, share) * 1000:.0f}" for share in (0.5, 0.99)]
        + [str(errors)]
        for name, (rate, latencies, errors) in figures.items()
    ]
    header = ["route", "requests/s", "× health", "median ms", "p99 ms", "errors"]
    report = (
        f"{common.table(header, rows)}\n\n{CLIENTS} clients, {options.seconds} s a route. {common.hardware()}"
    )
    print(report)
    if any(errors for _, _, errors in figures.values()):
        sys.exit(1)
    if options.write:
        common.write_section("load", report, common.ROOT / "docs" / "services.md")


if __name__ == "__main__":
    main()
