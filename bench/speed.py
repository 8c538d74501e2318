"""Each speed and memory figure beside its target, from one run.

python -m bench.speed [--write] [--rounds 3] [--no-scale]
"""

import argparse
import json
import random
import string
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rapidfuzz import fuzz, process

from bench import common, synthetic
from shuhra import Resolver
from shuhra.text import is_arabic

#: A child's peak memory starts at its parent's, so a small interpreter starts it and reports on it.
_LAUNCHER = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[1:], stdout=sys.stderr).returncode
seconds, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps([seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6]))
sys.exit(status)
"""
_ARABIC_LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(command):
    """A whole process's wall time and peak resident memory."""
    return Cost(*json.loads(common.run([sys.executable, "-I", "-S", "-c", _LAUNCHER, *command])))


def resolve_cost(artifact, cases):
    """The median cost of `shuhra resolve`, over nine queries spread through the cases."""
    costs = [
        cost(common.shuhra_command("resolve", "--db", artifact, "--type", case["type"], "--", case["query"]))
        for case in cases[:: len(cases) // 9][:9]
    ]
    return Cost(*map(median, zip(*costs, strict=True)))


def each_ms(work, cases):
    times = []
    for case in cases:
        start = time.perf_counter()
        work(case)
        times.append((time.perf_counter() - start) * 1e3)
    return times


def resolver_pass(artifact, cases):
    resolver = Resolver.open(artifact)
    return each_ms(lambda case: resolver.resolve(case["query"], type=case["type"]).to_dict(), cases)


def scan_pass(cases):
    """The baseline: a scan of the catalogue's labels of the query's type."""
    catalog = synthetic.real_catalog()
    tables = {"author": "authors", "book": "books", "genre": "cats"}
    labels = {type_: synthetic.labels(catalog, table) for type_, table in tables.items()}
    return each_ms(
        lambda case: process.extract(case["query"], labels[case["type"]], scorer=fuzz.WRatio, limit=5), cases
    )


def nonsense(cases):
    """The cases with each letter replaced by a random one of its script."""
    chance = random.Random(0)

    def scramble(letter):
        alphabet = _ARABIC_LETTERS if is_arabic(letter) else string.ascii_lowercase
        return chance.choice(alphabet) if letter.isalpha() else letter

    return [case | {"query": "".join(map(scramble, case["query"]))} for case in cases]


def costly():
    """Queries of the greatest length, of the kinds that give the resolver most to do."""
    chance = random.Random(0)
    kinds = [
        ("aeiouwy'", 8, " "),
        ("aeiou", 4, " "),
        ("hszdtai", 3, ", "),
        ("hsztdka", 12, " "),
        ("123", 1, ", "),
    ]
    kinds += [(_ARABIC_LETTERS, 4, " "), (["محمد ", "بن ", "شرح ", "علي، "], 3, "")]
    return [
        {"query": gap.join("".join(chance.choices(letters, k=size)) for _ in range(500))[:500], "type": None}
        for letters, size, gap in kinds * 3
    ]


def latencies(artifact, large, cases, rounds):
    """Each query's median time over the rounds, in each condition. Every pass has a new process."""
    passes = {
        "scan": (scan_pass, cases),
        "real": (resolver_pass, artifact, cases),
        "nonsense": (resolver_pass, artifact, nonsense(cases)),
        "costly": (resolver_pass, artifact, [*cases, *costly()]),
    } | ({"large": (resolver_pass, large, cases)} if large else {})
    times = {name: [] for name in passes}
    for _ in range(rounds):
        for name, call in passes.items():
            times[name].append(common.in_fresh_process(*call))
    found = {name: [median(same) for same in zip(*runs, strict=True)] for name, runs in times.items()}
    timed = list(zip(found["real"], cases, strict=True))
    return found | {
        "held": [ms for ms, case in timed if case.get("expect")],
        "absent": [ms for ms, case in timed if case.get("expect") == []],
    }


def _amount(value, unit):
    return f"{value:,.{0 if unit == 'MB' else 2 if value < 10 else 1}f} {unit}"


def ratio(figure, value, against, unit, *, least=None, most=None):
    """A row of the table for a figure whose target is a ratio."""
    times = value / against
    target, met = (f"≥ {least}×", times >= least) if least else (f"≤ {most}×", times <= most)
    measured = f"{_amount(value, unit)} / {_amount(against, unit)}"
    return [figure, measured, f"{times:.2f}×", target, "yes" if met else "no"]


def limit(figure, value, unit, most):
    """A row of the table for a figure whose target is an amount."""
    return [figure, _amount(value, unit), "", f"< {most} {unit}", "yes" if value < most else "no"]


def measure(folder, rounds, scale):
    """The table's rows, and a sentence on the synthetic catalogue if there is one."""
    cases = common.read_cases("wild")
    random.Random(0).shuffle(cases)  # the file is sorted by group, and a process's first queries are slower
    artifact, large, note = folder / "real.sqlite", folder / "large.sqlite" if scale else None, ""
    common.progress("Building on the real catalogue")
    build = cost(common.build_command(common.CATALOG, artifact))
    if large:
        common.progress("Building on the synthetic catalogue")
        note = synthetic.write(folder / "large.json")
        large_build = cost(common.build_command(folder / "large.json", large))
    common.progress("Timing queries")
    times = latencies(artifact, large, cases, rounds)
    p50, p99 = ({name: common.percentile(ms, share) for name, ms in times.items()} for share in (0.5, 0.99))
    one = resolve_cost(artifact, cases)
    rows = [
        ratio("Scan / Shuhra, median", p50["scan"], p50["real"], "ms", least=25),
        ratio("Scan / Shuhra, p99", p99["scan"], p99["real"], "ms", least=8),
        ratio("Name not held / name held, median", p50["absent"], p50["held"], "ms", most=1),
        ratio("Random letters / name held, median", p50["nonsense"], p50["held"], "ms", most=1),
        ratio("Random letters / name held, p99", p99["nonsense"], p99["held"], "ms", most=1),
        ratio("Costliest query / median", max(times["costly"][len(cases) :]), p50["real"], "ms", most=100),
        limit("`shuhra resolve`, time", one.seconds, "s", 0.4),
        limit("`shuhra resolve`, memory", one.megabytes, "MB", 150),
        limit("`shuhra build`, time", build.seconds, "s", 20),
    ]
    if large:
        large_one = resolve_cost(large, cases)
        rows += [
            ratio("Tenfold / real, p99", p99["large"], p99["real"], "ms", most=4),
            ratio("Tenfold / real, build time", large_build.seconds, build.seconds, "s", most=12),
            ratio("Tenfold / real, build memory", large_build.megabytes, build.megabytes, "MB", most=12),
            ratio("Tenfold / real, resolve memory", large_one.megabytes, one.megabytes, "MB", most=12),
        ]
    return rows, note


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--write", action="store_true", help="rewrite the table in the docs")
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="passes over the queries")
    parser.add_argument("--no-scale", action="store_true", help="leave out the tenfold catalogue")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    if options.write and options.no_scale:
        parser.error("--write needs a whole run: leave out --no-scale")
    with TemporaryDirectory() as folder:
        rows, note = measure(Path(folder), options.rounds, not options.no_scale)
    table = common.table(["figure", "measured", "ratio", "target", "met"], rows)
    report = f"{table}\n\n{common.hardware()} Rounds: {options.rounds}.\n{note}".strip()
    print(report)
    if options.write:
        common.write_section("speed", report)


if __name__ == "__main__":
    main()
