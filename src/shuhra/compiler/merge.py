"""Merging the records with a catalogue's rows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeVar

from shuhra.catalogs import (
    AuthorRow,
    BookRow,
    Catalog,
    CategoryRow,
    group_editions,
    parse_person,
    title_label,
)
from shuhra.compiler.links import Links
from shuhra.compiler.placeholders import placeholder
from shuhra.compiler.rows import Row, Rows
from shuhra.dates import Date
from shuhra.nesting import reachable
from shuhra.tables.collection import Tables, author_of, authorship_of
from shuhra.tables.models import Book, ListedEdition

R = TypeVar("R", AuthorRow, BookRow, CategoryRow)


def merge(tables: Tables, catalog: Catalog, links: Links) -> Rows:
    """Every record, and every row of the catalogue either under its record or by itself."""
    merger = _Merger(tables, catalog, links)
    merger.add_genres()
    merger.add_authors()
    merger.add_books()
    merger.add_parts()
    return merger.rows


class _Merger:
    def __init__(self, tables: Tables, catalog: Catalog, links: Links) -> None:
        self.tables, self.catalog, self.links = tables, catalog, links
        self.rows = Rows()
        self.author_ids = {row: self._id("author", row, links.authors) for row in catalog.authors}
        self.genre_ids = {row: self._id("genre", row, links.genres) for row in catalog.categories}
        #: The author rows that are not people, and what each stands for.
        self.placeholders = {
            row.id: kind
            for row in catalog.authors.values()
            if row.id not in links.authors and (kind := placeholder(row.name))
        }

    def _row_id(self, type: str, row: str) -> str:
        return f"{type}:{self.catalog.namespace}-{row}"

    def _id(self, type: str, row: str, links: Mapping[str, str]) -> str:
        if row not in links:
            return self._row_id(type, row)
        self.rows.redirects[self._row_id(type, row)] = f"{type}:{links[row]}"
        return f"{type}:{links[row]}"

    def add_genres(self) -> None:
        held = _by_record(self.catalog.categories, self.links.genres)
        by_shamela = {source.record.ids.shamela: source.record.id for source in self.tables.genres}
        for source in self.tables.genres:
            genre = source.record
            nearest = genre.ids.nearest_shamela and by_shamela.get(genre.ids.nearest_shamela)
            self.rows.add_record(
                "genre",
                source,
                in_catalog=genre.id in held,
                nearest_id=f"genre:{nearest}" if nearest else None,
                parent_id=f"genre:{genre.within}" if genre.within else None,
                is_group=genre.members is not None,
            )
            for position, (type, id) in enumerate(genre.members.typed() if genre.members else (), 1):
                self.rows.add(
                    "group_members", group_id=f"genre:{genre.id}", member_id=f"{type}:{id}", position=position
                )
        for row in self.catalog.categories.values():
            id = self.genre_ids[row.id]
            if row.id not in self.links.genres:
                self.rows.add_uncurated(id, row.name, None, is_group=False)
            self.rows.add_names(id, [("catalog", row.name)])
            self.rows.add("categories", catalog_id=row.id, genre_id=id, label=row.name or None)

    def add_authors(self) -> None:
        held = _by_record(self.catalog.authors, self.links.authors)
        for source in self.tables.authors:
            author = source.record
            id = f"author:{author.id}"
            self.rows.add_record(
                "author",
                source,
                **_dated(author.death.year, author.death.qualifier),
                died_also_ah=author.death.also,
                living=author.death.living,
                in_catalog=author.id in held,
                shamela=next(iter(author.shamela_ids), None),
                openiti=author.ids.openiti,
                wikidata=author.ids.wikidata,
                viaf=author.ids.viaf,
                lc=author.ids.lc,
                tdv=author.ids.tdv,
                school=author.school,
                tradition=author.tradition,
                theology=author.theology,
                **_born(author.birth),
            )
            for region in dict.fromkeys(author.regions):
                self.rows.add("author_regions", author_id=id, region_id=region)
            for field in author.fields:
                self.rows.add("author_fields", author_id=id, field_id=field)
            for teacher in dict.fromkeys(author.teachers):
                self.rows.add("teachers", student_id=id, teacher_id=f"author:{teacher}")
        for row in self.catalog.authors.values():
            id = self.author_ids[row.id]
            if row.id not in self.links.authors:
                self.rows.add_uncurated(
                    id,
                    row.name,
                    row.name_en,
                    **_dated(row.died_ah, row.died_qualifier),
                    died_also_ah=row.died_also_ah,
                    **_born(row.born),
                    living=None if row.died_ah is None else False,
                    shamela=row.shamela_id,
                    openiti=row.openiti,
                    placeholder=self.placeholders.get(row.id),
                )
            if row.id not in self.placeholders:
                self.rows.add_names(id, _person_names(row))
            self.rows.add("catalog_authors", catalog_id=row.id, author_id=id, label=row.name or None)

    def add_books(self) -> None:
        held = _by_record(self.catalog.books, self.links.books)
        for source in self.tables.books:
            book, author = source.record, author_of(source)
            id = f"book:{book.id}"
            self.rows.add_record(
                "book",
                source,
                author_id=f"author:{author}" if author else None,
                primary_hadith=book.primary_hadith,
                in_catalog=book.id in held,
                openiti=book.ids.openiti,
                wikidata=book.ids.wikidata,
                language=book.language,
                attribution=book.attribution,
                attribution_note=book.attribution_note,
                authorship=authorship_of(source),
                role=book.role,
            )
            for co_author in dict.fromkeys(book.co_authors):
                self.rows.add("book_authors", book_id=id, author_id=f"author:{co_author}")
            for claimed in book.attributed_to:
                self.rows.add("attributions", book_id=id, author_id=f"author:{claimed}")
            for genre in dict.fromkeys(book.genres):
                self.rows.add("book_genres", book_id=id, genre_id=f"genre:{genre}")
            for kind, base in dict.fromkeys(book.relations.pairs()):
                self.rows.add("relations", book_id=id, kind=kind, base_id=f"book:{base}")
            self._add_editions(id, held.get(book.id, []), book)
            self._add_other_editions(id, held.get(book.id, []), book)
        for group in group_editions(self.catalog):
            if unlinked := [row for row in group if row.id not in self.links.books]:
                self._add_uncurated_book(unlinked)

    def add_parts(self) -> None:
        """A book with no row of its own is held through the rows of the nearest whole that it is part of."""
        editions = defaultdict(list)
        for row in self.rows.tables["editions"]:
            editions[row["book_id"]].append(row["catalog_id"])
        wholes = {source.record.id: source.record.relations.part_of for source in self.tables.books}
        for book in (book for book in self.rows.tables["books"] if not book["in_catalog"]):
            held = (editions[f"book:{id}"] for id in reachable(book["id"].removeprefix("book:"), wholes))
            for catalog_id in next(filter(None, held), ()):
                book["in_catalog"] = True
                self.rows.add("held_within", book_id=book["id"], catalog_id=catalog_id)

    def _add_uncurated_book(self, editions: list[BookRow]) -> None:
        first = min(editions, key=lambda row: (len(row.id), row.id))
        id = self._row_id("book", first.id)
        people = [author for author in first.author_ids if author not in self.placeholders]
        stand_ins = [self.placeholders[author] for author in first.author_ids if not people]
        self.rows.add_uncurated(
            id,
            title_label(self.catalog, first).titles[0],
            first.title_en,
            author_id=self.author_ids[people[0]] if people else None,
            authorship=next(iter(stand_ins), None),
            openiti=first.openiti,
        )
        for genre in sorted({self.genre_ids[row.category_id] for row in editions if row.category_id}):
            self.rows.add("book_genres", book_id=id, genre_id=genre)
        self._add_editions(id, editions, None)

    def _add_editions(self, id: str, rows: list[BookRow], book: Book | None) -> None:
        """The canonical edition comes first, and then the largest."""
        known = {edition.shamela: edition for edition in book.editions if edition.shamela} if book else {}
        described = [(row, _describe(known.get(row.shamela_id or 0), len(known))) for row in rows]
        described.sort(key=lambda pair: (not pair[1].get("canonical"), -(pair[0].size or 0), pair[0].id))
        for position, (row, columns) in enumerate(described, 1):
            label = title_label(self.catalog, row)
            columns["variant"] = label.variant or columns.get("variant")
            self.rows.add(
                "editions",
                catalog_id=row.id,
                book_id=id,
                position=position,
                label=row.title or None,
                category_id=row.category_id,
                size=row.size,
                shamela=row.shamela_id,
                **columns,
            )
            titles = (*label.titles, row.title_en, *row.other_titles)
            self.rows.add_names(id, (("catalog", title) for title in titles))
            for author in dict.fromkeys(self.author_ids[author] for author in row.author_ids):
                self.rows.add("edition_authors", edition_id=row.id, author_id=author)
            if self._row_id("book", row.id) != id:
                self.rows.redirects[self._row_id("book", row.id)] = id

    def _add_other_editions(self, id: str, rows: list[BookRow], book: Book) -> None:
        """The record's editions that are none of the catalogue's `rows`, with the canonical one first."""
        held = {row.shamela_id for row in rows} - {None}
        others = [edition for edition in book.editions if edition.shamela not in held]
        for position, edition in enumerate(sorted(others, key=lambda edition: not edition.canonical), 1):
            self.rows.add(
                "other_editions", book_id=id, position=position, shamela=edition.shamela, **_imprint(edition)
            )


def _by_record(rows: Mapping[str, R], links: Mapping[str, str]) -> dict[str, list[R]]:
    grouped = defaultdict(list)
    for row, record in links.items():
        grouped[record].append(rows[row])
    return dict(grouped)


def _dated(year: int | None, qualifier: str | None) -> Row:
    century = None if year is None else Date(year).century
    return {"died_ah": year, "died_qualifier": qualifier, "century_ah": century}


def _born(date: Date | None) -> Row:
    return dict(zip(("born_ah", "born_qualifier", "born_also_ah"), date or (), strict=False))


def _person_names(row: AuthorRow) -> Iterator[tuple[str, str]]:
    for label in filter(None, (row.name, row.name_en, *row.other_names)):
        natural, *others = parse_person(label)
        yield "catalog", natural
        for form in others:
            yield "catalog-heading" if form in natural else "catalog", form


def _describe(edition: ListedEdition | None, listed: int) -> Row:
    """What a record says of one of its `listed` editions."""
    if edition is None:
        return {}
    canonical = edition.canonical or listed == 1
    return _imprint(edition) | {
        "canonical": canonical,
        "reason": edition.reason,
        "supplement": edition.supplement,
    }


def _imprint(edition: ListedEdition) -> Row:
    recension = edition.recension
    parts = (("رواية", recension and recension.ar), ("ت", edition.editor), ("ط", edition.publisher))
    return {
        "variant": " - ".join(f"{mark} {text}" for mark, text in parts if text) or None,
        "recension_ar": recension.ar if recension else None,
        "recension_en": recension.en if recension else None,
        "editor": edition.editor,
        "publisher": edition.publisher,
        "place": edition.place,
        "year": edition.year and str(edition.year),
        "volumes": edition.volumes,
    }
