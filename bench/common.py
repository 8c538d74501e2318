"""What the benchmarks share: the shared material, a fresh process, and tables for the docs."""

import importlib.util
import json
import multiprocessing
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
CATALOG = SHARED / "catalogs" / "shamela-2026.json"
OUT = ROOT / "build" / "out"
PAGE = ROOT / "docs" / "benchmarks.md"


def shared_file(path):
    """The path, or an exit that says what is missing."""
    if not path.is_file():
        sys.exit(f"{path} is missing. The benchmarks need the catalogue, cases and scorer in {SHARED}.")
    return path


@cache
def scorer(name="score"):
    """One of the shared modules that judge answers."""
    spec = importlib.util.spec_from_file_location(name, shared_file(SHARED / f"{name}.py"))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def read_cases(name):
    """The cases of one file, such as "wild"."""
    text = shared_file(SHARED / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def shuhra_command(*arguments):
    """The command line that runs this environment's `shuhra`."""
    program = shutil.which("shuhra", path=sysconfig.get_path("scripts"))
    if not program:
        sys.exit(f"The command `shuhra` is missing. Run `{sys.executable} -m pip install -e .` first.")
    return [program, *map(str, arguments)]


def build_command(catalog, output):
    return shuhra_command("build", "--root", ROOT, "--catalog", shared_file(catalog), "-o", output)


def run(command):
    """A command's output, or an exit that shows why it failed."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"A command failed:\n{(done.stdout + done.stderr)[-2000:]}")
    return done.stdout


def in_fresh_process(function, *arguments):
    """Call a function in a new interpreter, so that no cache has seen its input."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def percentile(values, share):
    """The value that `share` of the values lie below, picked as `score.py` picks it."""
    return sorted(values)[int(len(values) * share)]


def progress(text):
    print(text, file=sys.stderr, flush=True)


def hardware():
    """One sentence on the machine."""
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"Measured on {model[1] if model else platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GiB, "
        f"{platform.system()}, Python {platform.python_version()}."
    )


def table(header, rows, left=1):
    """A Markdown table that also lines up in a terminal. Columns after the first `left` are set right."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]

    def line(cells):
        padded = [c.ljust(widths[i]) if i < left else c.rjust(widths[i]) for i, c in enumerate(cells)]
        return f"| {' | '.join(padded)} |"

    rule = ["-" * width if i < left else "-" * (width - 1) + ":" for i, width in enumerate(widths)]
    return "\n".join(map(line, [header, rule, *rows]))


def write_section(name, text, page=PAGE):
    """Replace what stands between a page's `<!-- name -->` and `<!-- /name -->`."""
    start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
    before, _, rest = page.read_text(encoding="utf-8").partition(start)
    _, found, after = rest.partition(end)
    if not found:
        sys.exit(f"{page} lacks the markers {start} and {end}, so nothing was written.")
    page.write_text(f"{before}{start}\n\n{text}\n\n{end}{after}", encoding="utf-8")
