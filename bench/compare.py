"""Accuracy and latency of Shuhra and general search engines, on the same names and cases.

python -m bench.compare [--write]
python -m bench.compare --tune --every 6 [--peer NAME]
"""

import argparse
import sys
import time
from importlib.metadata import version
from pathlib import Path

from bench import common
from bench.peers import PEERS, answering
from bench.peers.install import Unavailable
from shuhra import Resolver
from shuhra.text import is_arabic

FILES = ("library", "citations", "wild", "long-tail")
#: Fuse.js takes too long over all the names, so it runs only when it is asked for.
USUAL_PEERS = [name for name in PEERS if name != "fuse"]
CHART = common.PAGE.parent / "images" / "compare.svg"
COLUMNS = {
    "library top1": ".3f",
    "citations top1": ".3f",
    "wild top1": ".3f",
    "long-tail top1": ".3f",
    "Arabic script top1": ".3f",
    "median ms": ".2f",
    "p99 ms": ".2f",
}


def judged(answer, cases):
    """Each file's cases, answered once and judged."""
    rows = {name: [] for name in cases}
    for name in cases:
        for case in cases[name]:
            result, ms = answer(case)
            rows[name].append(common.scorer().judge(case, result) | {"ms": ms})
    return rows


def run_shuhra(artifact, cases):
    resolver = Resolver.open(artifact)

    def answer(case):
        start = time.perf_counter()
        result = resolver.resolve(case["query"], type=case["type"]).to_dict()
        return result, (time.perf_counter() - start) * 1e3

    return judged(answer, cases)


def run_peer(peer, artifact, cases, setting):
    with answering(peer, artifact, setting) as answer:
        return judged(answer, cases)


def pooled(rows):
    return [row for found in rows.values() for row in found]


def figures(rows):
    """One engine's value for each of `COLUMNS`."""
    summarise = common.scorer().summarise
    found = {f"{name} top1": summarise(rows[name])["top1"] for name in FILES}
    both = summarise(pooled(rows))
    arabic = [row for row in pooled(rows) if row["answerable"] and is_arabic(row["case"]["query"])]
    return found | {
        "Arabic script top1": common.scorer().share(arabic, lambda row: row["top1"]),
        "median ms": both["p50_ms"],
        "p99 ms": both["p99_ms"],
    }


def table(results):
    rows = [
        [name, *("-" if found[key] is None else format(found[key], spec) for key, spec in COLUMNS.items())]
        for name, found in results.items()
    ]
    return common.table(["engine", *COLUMNS], rows)


def tune(peer, artifact, cases):
    """Print every setting's figures, the best first: by top1, summed over the files."""
    results = {}
    for setting in peer.SETTINGS:
        name = " ".join([peer.NAME, *(f"{key}={value}" for key, value in setting.items())])
        common.progress(name)
        results[name] = figures(run_peer(peer, artifact, cases, setting))
    best = sorted(results, key=lambda name: -sum(results[name][f"{file} top1"] or 0 for file in FILES))
    print(table({name: results[name] for name in best}), end="\n\n", flush=True)


def read_options():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--write", action="store_true", help="rewrite the table and the chart in the docs")
    parser.add_argument("--tune", action="store_true", help="score every setting of each peer instead")
    parser.add_argument("--peer", action="append", choices=PEERS, help="run only this peer; can be repeated")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use only every Nth case")
    parser.add_argument("--db", type=Path, metavar="FILE", help="use this artifact, and build none")
    options = parser.parse_args()
    if options.every < 1:
        parser.error("--every must be 1 or more")
    if options.db and not options.db.is_file():
        parser.error(f"{options.db} is not a file")
    if options.write and (options.tune or options.peer or options.every > 1):
        parser.error("--write needs a whole run: leave out --tune, --peer and --every")
    return options


def main():
    options = read_options()
    if options.write:
        try:
            from bench.chart import draw
        except ModuleNotFoundError as error:
            sys.exit(f"--write draws a chart, and needs {error.name}: `pip install {error.name}`.")
    # A peer has no status, so a case with no answer can't be judged.
    answerable = {name: [case for case in common.read_cases(name) if case.get("expect")] for name in FILES}
    cases = {name: found[:: options.every] for name, found in answerable.items()}
    artifact = options.db or common.OUT / "shamela.sqlite"
    if not options.db:
        common.progress(f"Building {artifact}")
        common.run(common.build_command(common.CATALOG, artifact))

    ours = run_shuhra(artifact, cases)
    results, skipped = {f"Shuhra {version('shuhra')}": figures(ours)}, []
    for peer in (PEERS[key] for key in options.peer or USUAL_PEERS):
        try:
            name = f"{peer.NAME} {peer.version()}"
            if options.tune:
                tune(peer, artifact, cases)
            else:
                common.progress(f"Running {name}")
                results[name] = figures(run_peer(peer, artifact, cases, peer.SETTINGS[0]))
        except Unavailable as reason:
            skipped.append(f"{peer.NAME} was skipped, because {reason}.")

    counts = ", ".join(f"{len(cases[name]):,} {name}" for name in FILES)
    report = f"{table(results)}\n\n{counts} cases. {common.hardware()}"
    print(report, *skipped, "\nShuhra's slowest cases:", sep="\n")
    for row in sorted(pooled(ours), key=lambda row: -row["ms"])[:10]:
        print(f"{row['ms']:7.2f} ms  {row['case']['type']:7} {row['case']['query']}")
    if options.write:
        if skipped:
            sys.exit("The docs were left as they are, since a peer was skipped.")
        common.write_section("compare", report)
        draw(results, CHART)


if __name__ == "__main__":
    main()
