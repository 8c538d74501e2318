"""A fact in a scholar's words, and a correction in such words as a value for the YAML."""

import re
from typing import Any

from shuhra.curation.finding import AUTHOR, sharers, type_at
from shuhra.curation.review.facts import Fact, Subject, subjects_of
from shuhra.curation.review.wording import LANGUAGES, date_in, wording
from shuhra.dates import DateError
from shuhra.identifiers import SCHEMES, bare_id, page_of
from shuhra.sheets import cell_id
from shuhra.tables import Tables
from shuhra.tables.checks.references import bearers, suggestion
from shuhra.tables.models import AUTHORLESS, Author
from shuhra.tables.problems import quoted
from shuhra.tables.schemas import child, record_schema, types_of
from shuhra.tables.terms import term_named, terms
from shuhra.tables.years import canonical, printed, read_year
from shuhra.text import fold
from shuhra.text.folding import western_digits

#: The kinds of fact that are chosen from a closed list, and its name.
CLOSED_LISTS = {
    "school": "schools",
    "tradition": "traditions",
    "theology": "theologies",
    "fields": "fields",
    "regions": "regions",
}
#: A name with a year of death after it, as the sheet shows a person.
_DATED_NAME = re.compile(r"(.+?) *\(([^()]*\d[^()]*)\)")


class Unusable(Exception):
    """A row's answer can't be used. The message says why."""


class Values:
    """Turns values into words and back, for one set of tables."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.subjects = subjects_of(tables)

    def name(self, id: str, language: str) -> str:
        """A record's name, and for a person the year of death."""
        record = self.subjects[id].source.record
        name: str = getattr(record.name, language)
        if isinstance(record, Author) and record.death_date:
            return str(wording(language)["dates"]["died"].format(name, date_in(language, record.death_date)))
        return name

    def label(self, subject: Subject, fact: Fact, language: str) -> str:
        """What a fact is, such as "Edition 2: editor"."""
        words, detail = wording(language), None
        if fact.path[0] == "translations":
            code = subject.data["translations"][fact.path[1]]["language"]
            detail = words["languages"].get(code, code)
        elif fact.path[0] == "editions":
            detail = int(fact.path[1]) + 1
        label: str = words["facts"][fact.kind].format(detail)
        return words["values"]["addition"].format(label) if fact.value is None else label

    def show(self, subject: Subject, fact: Fact, language: str) -> str:
        """A fact's value. None is a bare number, which a spreadsheet would round or reformat."""
        words, value, key = wording(language), fact.value, fact.kind.rpartition(".")[2]
        if value is None:
            return ""
        if key in ("born", "died"):
            return date_in(language, read_year(value, key))
        if key in CLOSED_LISTS:
            return str(getattr(terms()[CLOSED_LISTS[key]][value], language))
        if value is True or key in ("attribution", "role") or (key == AUTHOR and value in AUTHORLESS):
            return str(words["values"][str(value).lower()])
        if type := type_at(fact.path):
            return self.name(f"{type}:{value}", language)
        if key == "prominence":
            return str(words["values"][key].format(value))
        if key == "language":
            return str(words["languages"].get(value, value))
        # An OpenITI id is shown as it is, since it can be read.
        if (scheme := key.removeprefix("nearest_")) in SCHEMES and scheme != "openiti":
            value = page_of(scheme, value, subject.type)
        return str(value)

    def cited(self, subject: Subject, fact: Fact, language: str) -> str:
        """The sources that the record gives for a fact, each with what it says if that is something else."""
        key, works = fact.path[0], {source.record.id: source.record.name for source in self.tables.works}
        lines = []
        for source in subject.data.get("sources", []):
            said = source.get("says", {}).get(key)
            if said or (key in source.get("for", []) and fact.value is not None):
                work = getattr(works.get(source["work"]), language, source["work"])
                lines.append(f"{work} {source.get('at', '')}".strip() + (f": {said}" if said else ""))
        return "؛ ".join(lines) if language == "ar" else "; ".join(lines)

    def read(self, subject: Subject, fact: Fact, text: str) -> Any:
        """The value that a correction means. Raises `Unusable` rather than guess."""
        key: Any = fact.kind.rpartition(".")[2]
        if key in ("born", "died"):
            try:
                return canonical(read_year(text, key))
            except DateError as error:
                raise Unusable(f"{error}.") from None
        if key in CLOSED_LISTS:
            choices = terms()[CLOSED_LISTS[key]]
            if not (term := term_named(text, choices)):
                raise Unusable(f"{quoted(text)} is none of {', '.join(choices)}.")
            return term
        if key == AUTHOR and (authorless := _word_for(text, "values")) in AUTHORLESS:
            return authorless
        if type := type_at(fact.path):
            return self._record(type, text)
        if key in ("attribution", "role", "language"):
            return _word_for(text, "languages" if key == "language" else "values") or text
        return printed(western_digits(text)) if key == "year" else _literal(subject, fact, key, text)

    def _record(self, type: str, text: str) -> str:
        """The one record that has this id or whole name. A year in brackets chooses among namesakes."""
        if (id := f"{type}:{text.removeprefix(f'{type}:')}") in self.subjects:
            return id.partition(":")[2]
        dated = _DATED_NAME.fullmatch(text) if type == "author" else None
        name, sources = dated[1] if dated else text, self.tables.by_type()[type]
        found = list(dict.fromkeys([*bearers(name, sources), *sharers(self.tables, type, name)]))
        if dated:
            found = [id for id in found if self._died_in(id, dated[2])]
        if len(found) == 1:
            return found[0]
        if found:
            choices = "; ".join(f"{id}, {self.name(f'{type}:{id}', 'en')}" for id in found)
            raise Unusable(f"{quoted(text)} names several records. Write one's id: {choices}.")
        hint = suggestion(name, sources) or " Write its id, or add its record first."
        raise Unusable(f"No {type} is called {quoted(text)}.{hint}")

    def _died_in(self, id: str, year: str) -> bool:
        record = self.subjects[f"author:{id}"].source.record
        try:
            stated = read_year(year, "died")
        except DateError as error:
            raise Unusable(f"{error}.") from None
        died = record.death_date if isinstance(record, Author) else None
        return bool(died and stated and died.years[0] <= stated.year <= died.years[1])


def _literal(subject: Subject, fact: Fact, key: str, text: str) -> int | str:
    """A text, a number or an outside id, as the schema has it."""
    schema = record_schema(subject.table)
    for part in fact.path:
        schema = child(schema, part)
    if "boolean" in types_of(schema):
        raise Unusable("This fact can only be confirmed or removed.")
    text = bare_id(text, key.removeprefix("nearest_"), schema.get("pattern"), of_book="editions" in fact.path)
    number = cell_id(re.sub(r" \D+ [5٥]$", "", text) if key == "prominence" else text)
    return int(number) if "integer" in types_of(schema) and re.fullmatch("[0-9]{1,15}", number) else text


def _word_for(text: str, section: str) -> str | None:
    """The key that a section of the wording has this text for, in either language."""
    pairs = (pair for language in LANGUAGES for pair in wording(language)[section].items())
    return next((key for key, word in pairs if fold(word) == fold(text)), None)
