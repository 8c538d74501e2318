"""Count how many people and titles the reference works have for each name, and write index/crowding.json.

A record's name means little if many people without a record bear it too. Only the counts are kept, and
only those over 1, since the one bearer of a name may be our own record.
"""

import csv
import json
from collections import Counter, defaultdict

from bench.common import SHARED, shared_file
from shuhra.index.crowding import FILE, title_openings
from shuhra.text import is_arabic, name_words

#: The tables of people, each with the columns that hold a name.
PEOPLE = {
    "kahhala-persons": ("heading", "full_name", "kunya_laqab"),
    "hadiyya-persons": ("heading", "full_name"),
    "takmila-persons": ("name",),
    "taqrib-persons": ("name",),
    "pua-persons": ("name", "shuhra"),
    "narrators-persons": ("name", "kunya", "nisbas"),
}
TITLES = ("kahhala-works", "hadiyya-works", "kashf-works", "idah-works", "zirikli-works")
#: Deaths this many years apart are taken for one person's, since the works often differ by so much.
SAME_AUTHOR = 3


def rows(table):
    """The rows of one of the reference works."""
    with shared_file(SHARED / "reference" / "works" / f"{table}.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def people():
    """Each person's words. Entries with the same year of death, given name and father are one person."""
    found = defaultdict(set)
    for table, columns in PEOPLE.items():
        for number, row in enumerate(rows(table)):
            terms = [[word.term for word in name_words(row[column])] for column in columns]
            year = row.get("died_ah")
            key = (year, *max(terms, key=len)[:2]) if year else (table, number)
            found[key].update(term for name in terms for term in name if is_arabic(term[-1]))
    return list(found.values())


def authors_by_opening():
    """For each title's first words, the number of authors who have a title that opens so."""
    deaths = defaultdict(set)
    for table in TITLES:
        for row in rows(table):
            terms = [word.term for word in name_words(row["title"].removeprefix("كتاب "))]
            for opening in title_openings(terms) if row["died_ah"].isdigit() else ():
                deaths[opening].add(int(row["died_ah"]))
    return {
        opening: sum(years.isdisjoint(range(year - SAME_AUTHOR, year)) for year in years)
        for opening, years in deaths.items()
    }


def main():
    everyone = people()
    counts = {"people": Counter(term for terms in everyone for term in terms), "titles": authors_by_opening()}
    stored = {
        "made_by": "./run bench crowding",
        "counted_in": [*PEOPLE, *TITLES],
        "all_people": len(everyone),
    }
    stored |= {name: {key: n for key, n in sorted(table.items()) if n > 1} for name, table in counts.items()}
    FILE.write_text(json.dumps(stored, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")
    print(f"{len(everyone):,} people; {len(stored['people']):,} words; {len(stored['titles']):,} openings")


if __name__ == "__main__":
    main()
