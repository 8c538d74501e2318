"""Each speed and memory figure beside its target, from one run.

python -m bench.speed [--write] [--rounds 3] [--no-scale] [--doubled]
"""

import argparse
import random
import string
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from rapidfuzz import fuzz, process

from bench import common, synthetic
from bench.checkouts import RELEASE, Checkout, command_costs, cost, median_cost
from shuhra import Resolver
from shuhra.text import is_arabic

_ARABIC_LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"


def some_queries(cases):
    """Fifteen queries spread through the cases, for timing whole processes."""
    return [case["query"] for case in cases[:: len(cases) // 15][:15]]


def resolve_cost(artifact, cases):
    """The median cost of `shuhra resolve`."""
    command = common.shuhra_command("resolve", "--db", artifact, "--")
    return median_cost(cost([*command, query]) for query in some_queries(cases))


def each_ms(work, cases):
    times = []
    for case in cases:
        start = time.thread_time()
        work(case)
        times.append((time.thread_time() - start) * 1e3)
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


def latencies(artifact, larger, cases, rounds):
    """Each query's median time over the rounds, in each condition. Every pass has a new process."""
    passes = {
        "scan": (scan_pass, cases),
        "real": (resolver_pass, artifact, cases),
        "nonsense": (resolver_pass, artifact, nonsense(cases)),
        "costly": (resolver_pass, artifact, [*cases, *costly()]),
    } | {name: (resolver_pass, path, cases) for name, path in larger.items()}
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


def beside_release(checkouts, cases):
    """The rows that compare each of the other checkouts with the first, the release's."""
    rows = []
    for command, (released, *costs) in command_costs(list(checkouts.values()), some_queries(cases)).items():
        for name, now in zip(list(checkouts)[1:], costs, strict=True):
            figure = f"{name} / {RELEASE}, {command}"
            rows.append(ratio(f"{figure}, CPU", now.cpu, released.cpu, "s", most=1))
            if "diff" in command:  # the only one that uses two cores
                rows.append(ratio(f"{figure}, wall", now.seconds, released.seconds, "s", most=1))
    return rows


def measure(folder, rounds, scale, doubled):
    """The table's rows, and the sentences on what was measured."""
    cases = common.read_cases("wild")
    random.Random(0).shuffle(cases)  # the file is sorted by group, and a process's first queries are slower
    checkouts = {RELEASE: Checkout.released(folder / "released"), "Now": Checkout.current(folder / "now")}
    if doubled:
        checkouts["Doubled"] = Checkout.doubled(folder / "doubled")
    notes = [f"Files of records: {'; '.join(f'{name}, {one.files():,}' for name, one in checkouts.items())}."]
    compared = beside_release(checkouts, cases)
    artifact, larger = folder / "real.sqlite", {}
    common.progress("Building on the real catalogue")
    build = cost(common.build_command(common.CATALOG, artifact))
    if doubled:
        larger["doubled"] = folder / "doubled.sqlite"
        checkouts["Doubled"].cost("build", "--catalog", common.CATALOG, "-o", larger["doubled"])
    if scale:
        common.progress("Building on the synthetic catalogue")
        notes.append(synthetic.write(folder / "large.json"))
        larger["large"] = folder / "large.sqlite"
        large_build = cost(common.build_command(folder / "large.json", larger["large"]))
    common.progress("Timing queries")
    times = latencies(artifact, larger, cases, rounds)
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
    if doubled:
        rows.append(
            ratio("Scan / Shuhra on doubled tables, median", p50["scan"], p50["doubled"], "ms", least=25)
        )
    if scale:
        large_one = resolve_cost(larger["large"], cases)
        rows += [
            ratio("Tenfold / real, p99", p99["large"], p99["real"], "ms", most=4),
            ratio("Tenfold / real, build time", large_build.seconds, build.seconds, "s", most=12),
            ratio("Tenfold / real, build memory", large_build.megabytes, build.megabytes, "MB", most=12),
            ratio("Tenfold / real, resolve memory", large_one.megabytes, one.megabytes, "MB", most=12),
        ]
    return rows + compared, notes


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--write", action="store_true", help="rewrite the table in the docs")
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="passes over the queries")
    parser.add_argument("--no-scale", action="store_true", help="leave out the tenfold catalogue")
    parser.add_argument("--doubled", action="store_true", help="add made-up tables, twice the release's")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    if options.write and options.no_scale:
        parser.error("--write needs a whole run: leave out --no-scale")
    with TemporaryDirectory() as folder:
        rows, notes = measure(Path(folder), options.rounds, not options.no_scale, options.doubled)
    table = common.table(["figure", "measured", "ratio", "target", "met"], rows)
    report = "\n".join([table, "", f"{common.hardware()} Rounds: {options.rounds}.", *notes])
    print(report)
    if options.write:
        common.write_section("speed", report)


if __name__ == "__main__":
    main()
