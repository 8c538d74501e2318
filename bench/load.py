"""Requests a second and latency of `shuhra serve`, with 32 clients on loopback.

The health route, measured in the same run, shows what HTTP alone costs. The last rows are measured while
the artifact is replaced, and beside requests that are made to be costly. A second table shows
what one client waits, alone and when others misbehave. Exits 1 on any error.
"""

import argparse
import asyncio
import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

import psutil

from bench import common
from shuhra.mentions import LONGEST_TEXT

CLIENTS = 32
HOST = "127.0.0.1"
TIMEOUT = 10
#: The costly requests wait behind each other, and a reload shares its core with the clients' requests.
LONG_TIMEOUT = 120
HEAVY_SQL = [
    *["select instr(hex(zeroblob(2000000)),hex(zeroblob(1000000))||'1')"] * 3,
    "select hex(zeroblob(200000000))",
]


LISTS = [
    "books",
    "authors",
    "queue",
    "genre/fiqh",
    "books?century=8",
    "authors?century=4",
    "coverage",
    "genres",
]


def request(path, body=None):
    content = b"" if body is None else json.dumps(body).encode()
    method = "POST" if content else "GET"
    head = f"{method} /{path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {len(content)}"
    return f"{head}\r\n\r\n".encode() + content


def workloads(db, workers):
    """For each, its requests, a text that every reply must have, and what goes on beside it."""
    names = [{"query": case["query"], "type": case["type"]} for case in common.read_cases("wild")]
    queries = [urlencode({"q": name["query"], "type": name["type"] or ""}) for name in names]
    batches = [{"queries": names[at : at + 20]} for at in range(0, len(names) - 20, 20)]
    texts = [f"What is said in {name['query']} about fasting?" for name in names]
    scopes = [{"genres": ["genre:tafsir"], "period": f"before {year} AH"} for year in range(300, 1400)]
    resolve = [request(f"api/resolve?{query}") for query in queries], b'"candidates"'
    page = [request("author/al-nawawi")], b"Nawawi"
    sql = partial(repeat, [request(f"shuhra.json?{urlencode({'sql': sql})}") for sql in HEAVY_SQL], 400)
    long_text = request("api/mentions", {"text": " ".join(texts * 4)[:LONGEST_TEXT]})
    return {
        "health": ([request("api/health")], b'"content_hash"', wait),
        "resolve": (*resolve, wait),
        "resolve_many, 20 names": ([request("api/resolve_many", b) for b in batches], b'"results"', wait),
        "mentions": ([request("api/mentions", {"text": text}) for text in texts], b'"mentions"', wait),
        "interpret": ([request("api/interpret", {"question": text}) for text in texts], b'"filters"', wait),
        "scope": ([request("api/scope", {"filters": f}) for f in scopes], b'"catalog_ids"', wait),
        "an author's page": (*page, wait),
        "resolve, across a reload": (*resolve, partial(reload, db, workers)),
        "resolve, beside heavy SQL": (*resolve, sql),
        "the page, beside heavy SQL": (*page, sql),
        "resolve, beside longest texts": (*resolve, partial(repeat, [long_text] * 2, 200)),
    }


async def exchange(reader, writer, sent):
    """A reply's status and body. A bare socket leaves the cores to the server."""
    writer.write(sent)
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
    body = await (reader.readexactly(int(length[1])) if length else reader.readuntil(b"\r\n0\r\n\r\n"))
    return int(head.split()[1]), body


async def connect(port):
    return await asyncio.open_connection(HOST, port, limit=2**24)


async def once(port, sent):
    reader, writer = await connect(port)
    with closing(writer):
        return await asyncio.wait_for(exchange(reader, writer, sent), LONG_TIMEOUT)


async def wait(port, seconds):
    await asyncio.sleep(seconds)


async def repeat(requests, status, port, seconds):
    """Keep all of these requests under way at once."""
    deadline = time.perf_counter() + seconds

    async def again_and_again(sent):
        while time.perf_counter() < deadline:
            if (reply := await once(port, sent))[0] != status:
                sys.exit(f"A costly request should get {status}, and got {reply[0]}: {reply[1][:200]}")

    await asyncio.gather(*map(again_and_again, requests))


async def reload(db, workers, port, seconds):
    """Rename a file over the artifact, and go on until every worker has had time to close the old one."""
    shutil.copyfile(db, db.with_suffix(".new")).replace(db)
    start, done = time.perf_counter(), f'shuhra_reloads_total{{outcome="accepted"}} {workers}.0'.encode()
    while done not in (await once(port, request("metrics")))[1]:
        if time.perf_counter() > start + LONG_TIMEOUT:
            sys.exit("The new artifact was not taken up.")
        await asyncio.sleep(0.25)
    common.progress(f"The reload took {time.perf_counter() - start:.1f} s.")
    await asyncio.sleep(2)


async def client(port, requests, expected, beside):
    """The latency of each request, None for a failed one."""
    latencies = []
    reader, writer = await connect(port)
    try:
        while not beside.done():
            start = time.perf_counter()
            status, body = await asyncio.wait_for(exchange(reader, writer, next(requests)), TIMEOUT)
            latencies.append(time.perf_counter() - start if status == 200 and expected in body else None)
    except (OSError, EOFError):
        latencies.append(None)
    writer.close()
    return latencies


async def most_memory(server, beside):
    """The most that the server's processes held between them, in bytes."""
    most = 0
    while not beside.done():
        family = [server, *server.children(recursive=True)]
        most = max(most, sum(map(resident, family)))
        await asyncio.sleep(0.1)
    return most


def resident(process):
    try:
        return process.memory_info().rss
    except psutil.NoSuchProcess:
        return 0


async def measure(server, port, seconds, requests, expected, alongside):
    start, turns = time.perf_counter(), itertools.cycle(requests)
    beside = asyncio.create_task(alongside(port, seconds))
    clients = [client(port, turns, expected, beside) for _ in range(CLIENTS)]
    _, memory, *each = await asyncio.gather(beside, most_memory(server, beside), *clients)
    every = list(itertools.chain(*each))
    good = [latency for latency in every if latency is not None]
    return len(good) / (time.perf_counter() - start), good or [float("nan")], memory, len(every) - len(good)


async def waits(port, requests, seconds, alongside=wait):
    """One client's latencies while something else goes on."""
    beside = asyncio.create_task(alongside(port, seconds))
    _, latencies = await asyncio.gather(beside, client(port, itertools.cycle(requests), b"", beside))
    return latencies


async def after_dropping(port, sent, dropped):
    """The latency of a request, when others like it have just been sent by clients who then left."""
    writers = [(await connect(port))[1] for _ in range(dropped)]
    for writer in writers:
        writer.write(sent)
    await asyncio.gather(*(writer.drain() for writer in writers), asyncio.sleep(0.2 * bool(dropped)))
    for writer in writers:
        writer.close()
    start = time.perf_counter()
    status, _ = await once(port, sent)
    return [time.perf_counter() - start if status == 200 else None]


async def after_cleaning(port, temporary, is_cleaned):
    """The latency of a download's first bytes, perhaps just after the temporary folder is emptied."""
    for folder in temporary.iterdir() if is_cleaned else ():
        shutil.rmtree(folder)
    start = time.perf_counter()
    reader, writer = await connect(port)
    with closing(writer):
        writer.write(request("shuhra.db"))
        is_served = b" 200 " in await asyncio.wait_for(reader.readline(), LONG_TIMEOUT)
    return [time.perf_counter() - start if is_served else None]


async def neighbours(port, seconds, loads, temporary):
    """For each case: a percentile, and one client's latencies alone and beside the trouble."""
    resolve, long_text = loads["resolve"][0], loads["resolve, beside longest texts"][2].args[0][0]
    table = [request("shuhra/authors")]
    exports = partial(repeat, [request("shuhra/names.csv?_stream=on")] * 2, 200)
    lists = partial(repeat, [request(path) for path in LISTS], 200)
    await after_dropping(port, long_text, 0)  # so that both of its timings find the same words cached
    return {
        "the longest text, after 8 dropped ones": (
            0.5,
            await after_dropping(port, long_text, 0),
            await after_dropping(port, long_text, 8),
        ),
        "a table's page, beside 2 exports (median)": (
            0.5,
            await waits(port, table, seconds),
            await waits(port, table, seconds, exports),
        ),
        "resolve, beside 8 clients of lists (p99)": (
            0.99,
            await waits(port, resolve, seconds),
            await waits(port, resolve, seconds, lists),
        ),
        "the download, after the temporary folder is emptied": (
            0.5,
            await after_cleaning(port, temporary, False),
            await after_cleaning(port, temporary, True),
        ),
    }


def neighbours_table(cases):
    rows = []
    for name, (share, *both) in cases.items():
        alone, beside = (common.percentile([*filter(None, one)] or [float("nan")], share) for one in both)
        errors = sum(one.count(None) for one in both)
        rows.append(
            [name, f"{alone * 1000:.0f}", f"{beside * 1000:.0f}", f"{beside / alone:.1f}", str(errors)]
        )
    return common.table(["one client", "alone ms", "troubled ms", "ratio", "errors"], rows)


def run(db, seconds, workers, only_neighbours):
    temporary = db.parent / "temporary"
    temporary.mkdir()
    environment = os.environ | {"TMPDIR": str(temporary)}
    command = common.shuhra_command("serve", "--db", db, "--host", HOST, "--port", 0, "--workers", workers)
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as server:
        try:
            address = re.search(r":(\d+)/", server.stdout.readline())
            if not address:
                sys.exit("The server did not start.")
            port, loads = int(address[1]), workloads(db, workers)
            figures = {
                name: asyncio.run(measure(psutil.Process(server.pid), port, seconds, *workload))
                for name, workload in ({} if only_neighbours else loads).items()
            }
            return figures, asyncio.run(neighbours(port, seconds, loads, temporary))
        finally:
            server.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--db", type=Path, help="An artifact. Default: build one from the full catalogue.")
    parser.add_argument(
        "--seconds", type=int, choices=range(1, 31), default=5, metavar="1..30", help="For each row."
    )
    parser.add_argument("--workers", type=int, default=1, help="The server's processes.")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--neighbours", action="store_true", help="Make only the second table.")
    either.add_argument("--write", action="store_true", help="Put the tables in docs/operating.md.")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        db = Path(folder) / "full.sqlite"
        if options.db:
            shutil.copyfile(options.db, db)
        else:
            common.run(common.build_command(common.CATALOG, db))
        figures, cases = run(db, options.seconds, options.workers, options.neighbours)
    rows = [
        [name, f"{rate:,.0f}", f"{rate / figures['health'][0]:.2f}"]
        + [f"{common.percentile(latencies, share) * 1000:.0f}" for share in (0.5, 0.99)]
        + [f"{memory / 2**20:.0f}", str(errors)]
        for name, (rate, latencies, memory, errors) in figures.items()
    ]
    header = ["route", "requests/s", "× health", "median ms", "p99 ms", "peak MiB", "errors"]
    method = f"{CLIENTS} clients, `--workers {options.workers}`, {options.seconds} s a row."
    tables = [*([common.table(header, rows)] if rows else []), neighbours_table(cases)]
    report = "\n\n".join([*tables, f"{method} {common.hardware()}"])
    print(report)
    is_refused = any(None in latencies for _, *both in cases.values() for latencies in both)
    if is_refused or any(errors for *_, errors in figures.values()):
        sys.exit(1)
    if options.write:
        common.write_section("load", report, common.ROOT / "docs" / "operating.md")


if __name__ == "__main__":
    main()
