"""An author's dates agree with each other, with their OpenITI id and with their teachers' dates."""

from collections.abc import Iterator

from shuhra.dates.values import AFTER_ACTIVITY, OLDEST, YOUNGEST, Years, years_apart
from shuhra.tables.checks.blame import clash
from shuhra.tables.checks.calendars import if_christian
from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import Author, is_excused
from shuhra.tables.problems import Problem

OTHER_YEAR = "Give `died` in Hijri years, not Christian ones, or correct the OpenITI id."
NOT_A_LIFE = "Correct `born` or `died`. Both are Hijri years unless they say CE."
NEVER_MET = "Correct the teacher or a date. If all are right, add a disagreement with `about: chronology`."
OWN_TEACHER = "List under `teachers` only other people."

#: Years. Sources differ on a death by decades, and the two calendars by centuries.
_FAR_APART = 150


def check(tables: Tables) -> Iterator[Problem]:
    authors = {source.record.id: source.record for source in tables.authors}
    sources = {source.record.id: source for source in tables.authors}
    for source in tables.authors:
        yield from _own_dates(source)
        author = source.record
        for index, teacher in enumerate(author.teachers):
            message, fix = "", NEVER_MET
            life, taught = _alive(author), _alive(authors[teacher]) if teacher in authors else None
            if teacher == author.id:
                message, fix = f"{teacher} is listed as their own teacher.", OWN_TEACHER
            elif life and taught and not is_excused(author, "chronology"):
                if years_apart(life, taught):
                    message = f"{author.id} and {teacher} were never alive together."
                elif taught[1] - life[1] > AFTER_ACTIVITY + YOUNGEST:
                    message = f"{teacher} died long after their student {author.id}."
            if message:
                pair = (source, sources[teacher]) if fix == NEVER_MET else ()
                dates = [one.place(key) for one in pair for key in ("born", "died")]
                yield clash([source.place("teachers", index), *dates], message, fix)


def _alive(author: Author) -> Years | None:
    """The widest span in which someone with a death date can have lived."""
    if not (died := author.death_date):
        return None
    return author.birth.years[0] if author.birth else died.years[0] - OLDEST, died.years[1]


def _own_dates(source: Sourced[Author]) -> Iterator[Problem]:
    author = source.record
    if not (died := author.death_date):
        return
    if (uri := author.ids.openiti) and abs(died.year - int(uri[:4])) > _FAR_APART:
        message = f"`died` is `{author.died}`, and the OpenITI id {uri} begins with another year."
        yield clash(
            [source.place("died"), source.place("ids", "openiti")], message + if_christian(died), OTHER_YEAR
        )
    born = author.birth
    if born and years_apart((born.years[0] + YOUNGEST, born.years[1] + OLDEST), died.years):
        message = (
            f"`born: {author.born}` and `died: {author.died}` are not {YOUNGEST} to {OLDEST} years apart."
        )
        later = max(born, died, key=lambda date: date.year)
        yield clash([source.place("born"), source.place("died")], message + if_christian(later), NOT_A_LIFE)
