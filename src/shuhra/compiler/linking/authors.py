"""Deciding which record an author row is."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from shuhra.catalogs import AuthorRow, Catalog, parse_person
from shuhra.compiler.linking import evidence
from shuhra.compiler.linking.outcomes import Decision
from shuhra.compiler.linking.words import Rarity, Words, key, lineage, same_word, transliterates, words
from shuhra.dates.values import OTHER_PERSON, SAME_YEAR
from shuhra.tables.collection import Tables, names_of, whole_names
from shuhra.tables.models import Author
from shuhra.text import is_arabic

#: How well a row's name fits a record.
NONE = 0
PARTLY = 1  # Ahmad ibn Ali al-Razi, and the record has Ahmad and al-Razi
SCATTERED = 2  # the record has every word, but one is a father's name here and the person's own there
WITHIN = 3  # the record has every word, or the row has one of its whole names and more
EXACTLY = 4  # it is one of the record's whole names

#: An exact name needs one more sign. A partial one needs both a death year and a book by the record.
_NAME_POINTS = {PARTLY: 1, SCATTERED: 1, WITHIN: 3, EXACTLY: 4}
_BOOK_POINTS = 3
_CONFIDENT = 5
_DOUBTFUL = 3
_MARGIN = 2

#: The share of a name's information that makes it fit partly.
_PART = 0.45
#: Catalogues often lack the death of someone who died since this year.
_CONTEMPORARY_AH = 1350
#: Deaths further apart than this are two people's, whatever the id says.
_GENERATION = 25
_FAMOUS = 5
_LONG_NAME = 4


class AuthorLinker:
    """The author records, indexed to be compared with one catalogue's rows."""

    def __init__(self, tables: Tables, catalog: Catalog) -> None:
        self.records = {item.record.id: item.record for item in tables.authors}
        self.claims = evidence.Claims(self.records.values())
        self._catalog = catalog
        self._titles = {w[0] for w in map(words, evidence.phrases(tables, "title")) if len(w) == 1}
        self._shared = {key(n) for item in tables.shared_names for n in item.record.names}
        self._gives_deaths = any(row.died_ah is not None for row in catalog.authors.values())
        self._whole = {id_: {key(name) for name in whole_names(r)} for id_, r in self.records.items()}
        self._wordings = {
            id_: {words(name) for name in whole_names(r)} - {()} for id_, r in self.records.items()
        }
        self.vocabulary = {
            id_: frozenset(word for _, name in names_of(r) for word in words(name))
            for id_, r in self.records.items()
        }
        self._by_word: dict[str, set[str]] = defaultdict(set)
        self._by_death: dict[int | None, set[str]] = defaultdict(set)
        for id_, record in self.records.items():
            for word in self.vocabulary[id_]:
                self._by_word[word].add(id_)
            for year in {record.death.year, record.death.also} - {None}:
                self._by_death[year].add(id_)

    @cached_property
    def _rarity(self) -> Rarity:
        rows = (words(parse_person(row.name)[0]) for row in self._catalog.authors.values())
        return Rarity([*rows, *self.vocabulary.values()])

    def fit(self, row: AuthorRow, record_id: str) -> int:
        """How well the best of the row's names fits a record."""
        return max(self._fit(name, record_id) for name in _names(row))

    def name_agrees(self, row: AuthorRow, record_id: str) -> bool:
        """Whether the row's name is the record's. With the same death year, a part of it will do."""
        fit = self.fit(row, record_id)
        if fit >= SCATTERED or not evidence.same_death(self.records[record_id], row):
            return fit >= SCATTERED
        return fit > NONE or any(self.vocabulary[record_id].intersection(words(n)) for n in _names(row))

    def agrees(self, row: AuthorRow, record_id: str) -> bool:
        """Whether a row whose id the record lists is still that person, and not a namesake."""
        record = self.records[record_id]
        if evidence.lists_uri(record, row) or evidence.has_recorded_label(record, row.shamela_id, row.name):
            return True
        return self.name_agrees(row, record_id) and (
            evidence.same_death(record, row) is not False
            or (evidence.death_gap(record, row) or 0) <= _GENERATION
            or bool(evidence.recorded(record, "died", row.shamela_id))
        )

    def decide(self, row: AuthorRow, wrote: Collection[str]) -> Decision:
        """Link a row. `wrote` holds the authors of the records whose titles the row's books have."""
        owner = self.claims.owner(row)
        if owner and (self.agrees(row, owner) or (owner in wrote and self._is_renamed(row, owner))):
            return Decision(owner, "id")
        scored = []
        for id_ in self._candidates(row, wrote) - {owner}:
            if evidence.may_be(self.records[id_], row) and (fit := self.fit(row, id_)):
                points, reason = self._weigh(row, self.records[id_], fit, id_ in wrote)
                if points >= _DOUBTFUL:
                    scored.append((-points, id_, reason))
        if not scored:
            return Decision(dropped=owner)
        (points, best, reason), *others = sorted(scored)
        if others and others[0][0] - points < _MARGIN:
            reason = "several records fit"
        elif -points >= _CONFIDENT:
            return Decision(best, "name", dropped=owner)
        return Decision(reason=reason, candidates=(best, *(id_ for _, id_, _ in others)), dropped=owner)

    def _is_renamed(self, row: AuthorRow, record_id: str) -> bool:
        """For a row with the record's id and one of its books: whether one more sign agrees."""
        gap = evidence.death_gap(self.records[record_id], row)
        return self.fit(row, record_id) > NONE if gap is None else gap == 0

    def _candidates(self, row: AuthorRow, wrote: Collection[str]) -> set[str]:
        found = {*wrote, *self._by_death.get(row.died_ah, ())}
        for name in _names(row):
            bearers = [self._by_word.get(word, set()) for word in self._plain(name)]
            if bearers:
                found |= set.intersection(*sorted(bearers, key=len))
                if row.died_ah is not None:
                    near = (
                        self._by_death.get(row.died_ah + gap, ()) for gap in range(-SAME_YEAR, SAME_YEAR + 1)
                    )
                    found.update(id_ for ids in near for id_ in ids if any(id_ in b for b in bearers))
        return found

    def _plain(self, name: str) -> Words:
        """A name's words without the titles before it."""
        found = words(name)
        while len(found) > 1 and found[0] in self._titles:
            found = found[1:]
        return found

    def _fit(self, name: str, record_id: str) -> int:
        if key(name) in self._whole[record_id]:
            return EXACTLY
        plain, vocabulary = self._plain(name), self.vocabulary[record_id]
        if not plain:
            return NONE
        if vocabulary.issuperset(plain):
            if not self._opens_alike(name, plain[0], record_id) or self._repeats_more(plain, record_id):
                return SCATTERED
            return EXACTLY if len(plain) > 1 and plain in self._wordings[record_id] else WITHIN
        share = self._rarity.share(plain, vocabulary)
        if share > 0.999:
            return WITHIN if self._opens_alike(name, plain[0], record_id) else SCATTERED
        if not is_arabic(name) and any(transliterates(name, n) for n in whole_names(self.records[record_id])):
            return WITHIN
        contained = [whole for whole in self._wordings[record_id] if set(plain).issuperset(whole)]
        if share >= _PART and any(len(whole) > 1 for whole in contained):
            return WITHIN if self._opens_alike(name, plain[0], record_id) else PARTLY
        return PARTLY if share >= _PART or contained else NONE

    def _opens_alike(self, name: str, first: str, record_id: str) -> bool:
        """Whether a name's first word is a father's in both the name and the record, or in neither."""
        is_father = lineage(name)[0][1]
        known = (word for _, text in names_of(self.records[record_id]) for word in lineage(text))
        return any(son_of == is_father and same_word(token, first) for token, son_of in known)

    def _repeats_more(self, name: Words, record_id: str) -> bool:
        """Whether a name gives the person and a forefather one name, and the record doesn't."""
        known = self._wordings[record_id]
        return any(name.count(word) > 1 and all(k.count(word) < 2 for k in known) for word in name)

    def _weigh(self, row: AuthorRow, record: Author, fit: int, wrote: bool) -> tuple[int, str]:
        """The points for a row being a record, and what keeps them from being enough."""
        points = _NAME_POINTS[fit] + (_BOOK_POINTS if wrote else 0)
        if row.shamela_id and record.shamela_ids:
            points -= 2  # Shamela seldom has a person twice.
        death = evidence.same_death(record, row)
        if death is False:
            # Sources are known to differ on some deaths, and often do by a few years.
            is_disputed = any(entry.about == "died" for entry in record.disagreements)
            reach = _GENERATION if record.death.qualifier else OTHER_PERSON
            is_near = (evidence.death_gap(record, row) or 0) <= reach
            return points - (
                2 if is_near or is_disputed else 4
            ), f"died {row.died_ah}, and the record says {record.died}"
        if death:
            gap = evidence.death_gap(record, row)
            return points + (3 if gap == 0 else 1), "the name or the death year fits only in part"
        if row.died_ah is not None:
            return points - bool(record.death.living), "the record has no death year to confirm it"
        if self._gives_deaths and (record.death.year or _CONTEMPORARY_AH) < _CONTEMPORARY_AH:
            return points - 1, "the row has no death year to confirm it"
        return points + (fit == EXACTLY and self._name_is_enough(row, record)), "only the name fits"

    def _name_is_enough(self, row: AuthorRow, record: Author) -> bool:
        """Whether a whole name points to one person: their main name, a long one, or a famous one's."""
        names = _names(row)
        if any(key(name) in self._shared for name in names):
            return False
        main = {words(record.name.ar), words(record.name.en)}
        return record.prominence >= _FAMOUS or any(
            self._plain(name) in main or len(words(name)) >= _LONG_NAME for name in names
        )


def _names(row: AuthorRow) -> list[str]:
    labels = [row.name, *row.other_names, *([row.name_en] if row.name_en else [])]
    return [parse_person(side)[0] for label in labels for side in label.split(" = ")]
