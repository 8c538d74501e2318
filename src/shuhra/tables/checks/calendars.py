"""A Christian year that was typed as a Hijri one. Each message says what the year would come to."""

from collections import defaultdict
from collections.abc import Iterator

from shuhra.dates import Date
from shuhra.dates.calendar import hijri_years, this_year
from shuhra.dates.values import OTHER_PERSON, years_apart
from shuhra.tables.collection import Sourced, Tables, author_of
from shuhra.tables.models import Author, is_excused
from shuhra.tables.problems import Problem

TOO_RECENT = (
    "Write a Christian year with CE after it. If the year is AH, show that with `born` or a teacher, or add "
    "a disagreement with `about: chronology`."
)
OTHER_CALENDAR = (
    "Write a Christian year with CE after it. If the year is AH, add a disagreement with `about: chronology`."
)
#: These findings rest on likelihood, so they never stop a build.
SUSPICIONS = frozenset({TOO_RECENT, OTHER_CALENDAR})

#: After this year AH few authors have a laqab. Read as CE, such years are the ones in which most do.
_MODERN = 1300
#: After this one hardly any has, so a sign of age is an error, unless Shamela has a year to compare with.
_CONTEMPORARY = 1400
#: A region's records say when its authors lived only if it has more than this many.
_WELL_PEOPLED = 20
#: Years. Reading a year CE as AH moves it further than this, and no disagreement of sources does.
_LONG_AFTER = 300


def check(tables: Tables) -> Iterator[Problem]:
    uris: dict[str | None, list[str]] = defaultdict(list)
    for book in tables.books:
        if book.record.ids.openiti and not book.record.attribution:
            uris[author_of(book)].append(book.record.ids.openiti)
    dated = {
        source.record.id: (source.record, date.year)
        for source in tables.authors
        if (date := source.record.death_date)
    }
    deaths: dict[str, list[int]] = defaultdict(list)
    # `lives` compares these people's dates with those of a teacher or a student.
    compared: set[str] = set()
    for author, year in sorted(dated.values(), key=lambda pair: pair[1]):
        for region in author.regions:
            deaths[region].append(year)
        compared.update(author.teachers)
        if any(teacher in dated for teacher in author.teachers):
            compared.add(author.id)
    for source in tables.authors:
        author = source.record
        if not author.ids.openiti and not is_excused(author, "chronology"):
            yield from _suspicions(source, uris.get(author.id, []), None if author.id in compared else deaths)


def _suspicions(
    source: Sourced[Author], uris: list[str], deaths: dict[str, list[int]] | None
) -> Iterator[Problem]:
    """Judge an author's last date by their books' OpenITI `uris`, and by any `deaths` of each region."""
    author, born, died = source.record, source.record.birth, source.record.death_date
    key, last = ("died", died) if died else ("born", born)
    if not last or (born and died and died.year <= this_year()):
        return
    sign, fix, is_sure = None, OTHER_CALENDAR, True
    if last.years[0] > this_year():
        sign = "is in the future"
    elif uris and all(last.year - int(uri[:4]) > _LONG_AFTER for uri in uris):
        sign = f"is centuries after the year that begins their book's id, {uris[0]}"
    elif died and deaths is not None:
        sign, fix = next(_signs_of_age(author, died.year, deaths), None), TOO_RECENT
        is_sure = died.year > _CONTEMPORARY and not author.shamela_ids
    if sign:
        message = f"`{key}: {getattr(author, key)}` {sign}.{if_christian(last)}"
        yield Problem(*source.place(key), message, fix, "error" if is_sure else "warning")


def _signs_of_age(author: Author, year: int, deaths: dict[str, list[int]]) -> Iterator[str]:
    """What marks an author as of an earlier age. `deaths` are those of each region, in order."""
    if author.aliases.laqab and year > _MODERN:
        yield f"is late for someone called {author.aliases.laqab[0]}"
    for region in author.regions:
        years = deaths[region]
        if len(years) > _WELL_PEOPLED and year - years[-2] > _LONG_AFTER:
            yield f"is late for {region}, where no other author died after {years[-2]}"


def changed_calendar(old: Author, source: Sourced[Author]) -> Iterator[Problem]:
    """An error where an edit turns a date into its Christian year, and a warning of any other leap."""
    new = source.record
    for key, was, now in (("born", old.birth, new.birth), ("died", old.death_date, new.death_date)):
        if was and now and now.year - was.year > _LONG_AFTER and not is_excused(new, "chronology"):
            is_same = years_apart(hijri_years(now.year), was.years) <= OTHER_PERSON
            leap = "that year as CE" if is_same else f"{now.year - was.year} years later"
            message = f"`{key}` was `{getattr(old, key)}`, and `{getattr(new, key)}` is {leap}."
            place = source.place(key)
            yield Problem(
                *place, message + if_christian(now), OTHER_CALENDAR, "error" if is_same else "warning"
            )


def if_christian(date: Date) -> str:
    """A sentence to append to a message: what a year comes to if it was meant as CE."""
    first, last = hijri_years(date.year)
    return f" If you mean {first} or {last} AH, write that or `{date.year} CE`." if first > 0 else ""
