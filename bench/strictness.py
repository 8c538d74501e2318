"""How often the first candidate is wrong, and how many names are answered, at each least score.

It measures on strings from sources that no weight was fitted on, and on the labelled cases beside them.
"""

import argparse
import json

from bench.common import SHARED, read_cases, scorer, shared_file, table, write_section
from shuhra import Resolver

SCORES = (0.5, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98)


def open_names(resolver):
    """Each string's score, whether its first candidate is right, its weight, and whether it has a record."""
    for line in shared_file(SHARED / "open" / "names.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        first = next(iter(resolver.resolve(case["query"]).to_dict()["candidates"]), None)
        if not case["blind"]:
            is_answer = first and not (case["kind"] == "none" and first["type"] == "genre")
            is_right = is_answer and scorer("score_open").is_meant(resolver, case, first)
            yield first["score"] if is_answer else 0, bool(is_right), case["weight"], bool(case["record"])


def labelled(resolver, name):
    """The same for a file of cases."""
    for case in read_cases(name):
        result = resolver.resolve(case["query"], case["type"]).to_dict()
        if result["candidates"] and "expect" in case:
            is_right = scorer().judge(case, result | {"status": "match"})["right"]
            yield result["candidates"][0]["score"], is_right, 1, bool(case["expect"])
        elif case.get("expect"):
            yield 0, False, 1, True


def cells(answers, least):
    taken = [(is_right, weight, is_known) for score, is_right, weight, is_known in answers if score >= least]
    wrong = sum(weight for is_right, weight, _ in taken if not is_right) / sum(
        weight for _, weight, _ in taken
    )
    found = sum(weight for is_right, weight, is_known in taken if is_right and is_known)
    return [f"{wrong:.3f}", f"{found / sum(weight for *_, weight, is_known in answers if is_known):.3f}"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("db", help="an artifact that was built with Shamela's catalogue")
    parser.add_argument("--write", action="store_true", help="rewrite the table in the docs")
    args = parser.parse_args()
    resolver = Resolver.open(args.db)
    sets = {"open names": list(open_names(resolver))}
    sets |= {name: list(labelled(resolver, name)) for name in ("library", "wild")}
    header = ["least score", *(f"{name}: {figure}" for name in sets for figure in ("wrong", "coverage"))]
    rows = [[str(least), *(cell for one in sets.values() for cell in cells(one, least))] for least in SCORES]
    print(text := table(header, rows))
    if args.write:
        write_section("strictness", text)


if __name__ == "__main__":
    main()
