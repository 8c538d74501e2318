-- The artifact's documented tables. docs/artifact.md describes them; a change here must only add.

CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE authors (
    id TEXT PRIMARY KEY,
    name_ar TEXT,
    name_en TEXT,
    died_ah INTEGER,
    died_qualifier TEXT,
    died_also_ah INTEGER,
    living INTEGER,
    century_ah INTEGER,
    prominence INTEGER,
    in_catalog INTEGER NOT NULL,
    shamela INTEGER,
    openiti TEXT,
    wikidata TEXT,
    note TEXT,
    review_status TEXT,
    reviewed_by TEXT,
    review_source TEXT,
    source_file TEXT,
    name_translit TEXT,
    born_ah INTEGER,
    born_qualifier TEXT,
    born_also_ah INTEGER,
    school TEXT REFERENCES schools (id),
    tradition TEXT REFERENCES traditions (id),
    viaf TEXT,
    lc TEXT,
    tdv TEXT,
    placeholder TEXT,
    theology TEXT REFERENCES theologies (id)
);

CREATE TABLE books (
    id TEXT PRIMARY KEY,
    name_ar TEXT,
    name_en TEXT,
    author_id TEXT REFERENCES authors (id),
    prominence INTEGER,
    primary_hadith INTEGER,
    in_catalog INTEGER NOT NULL,
    openiti TEXT,
    wikidata TEXT,
    note TEXT,
    review_status TEXT,
    reviewed_by TEXT,
    review_source TEXT,
    source_file TEXT,
    name_translit TEXT,
    language TEXT,
    attribution TEXT,
    attribution_note TEXT,
    authorship TEXT,
    role TEXT
);

CREATE TABLE genres (
    id TEXT PRIMARY KEY,
    name_ar TEXT,
    name_en TEXT,
    name_translit TEXT,
    prominence INTEGER,
    in_catalog INTEGER NOT NULL,
    nearest_id TEXT REFERENCES genres (id),
    note TEXT,
    review_status TEXT,
    reviewed_by TEXT,
    review_source TEXT,
    source_file TEXT,
    parent_id TEXT REFERENCES genres (id),
    is_group INTEGER
);

CREATE TABLE group_members (
    group_id TEXT NOT NULL REFERENCES genres (id),
    member_id TEXT NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (group_id, member_id)
);

CREATE TABLE names (
    id INTEGER PRIMARY KEY,
    text TEXT NOT NULL,
    kind TEXT NOT NULL,
    author_id TEXT REFERENCES authors (id),
    book_id TEXT REFERENCES books (id),
    genre_id TEXT REFERENCES genres (id),
    language TEXT
);

CREATE TABLE schools (id TEXT PRIMARY KEY, name_ar TEXT NOT NULL, name_en TEXT NOT NULL);

CREATE TABLE traditions (id TEXT PRIMARY KEY, name_ar TEXT NOT NULL, name_en TEXT NOT NULL);

CREATE TABLE theologies (id TEXT PRIMARY KEY, name_ar TEXT NOT NULL, name_en TEXT NOT NULL);

CREATE TABLE fields (id TEXT PRIMARY KEY, name_ar TEXT NOT NULL, name_en TEXT NOT NULL);

CREATE TABLE regions (
    id TEXT PRIMARY KEY,
    name_ar TEXT NOT NULL,
    name_en TEXT NOT NULL,
    parent_id TEXT REFERENCES regions (id)
);

CREATE TABLE author_regions (
    author_id TEXT NOT NULL REFERENCES authors (id),
    region_id TEXT NOT NULL REFERENCES regions (id),
    PRIMARY KEY (author_id, region_id)
);

CREATE TABLE author_fields (
    author_id TEXT NOT NULL REFERENCES authors (id),
    field_id TEXT NOT NULL REFERENCES fields (id),
    PRIMARY KEY (author_id, field_id)
);

CREATE TABLE teachers (
    student_id TEXT NOT NULL REFERENCES authors (id),
    teacher_id TEXT NOT NULL REFERENCES authors (id),
    PRIMARY KEY (student_id, teacher_id)
);

CREATE TABLE book_authors (
    book_id TEXT NOT NULL REFERENCES books (id),
    author_id TEXT NOT NULL REFERENCES authors (id),
    PRIMARY KEY (book_id, author_id)
);

CREATE TABLE attributions (
    book_id TEXT NOT NULL REFERENCES books (id),
    author_id TEXT NOT NULL REFERENCES authors (id),
    PRIMARY KEY (book_id, author_id)
);

CREATE TABLE held_within (
    book_id TEXT NOT NULL REFERENCES books (id),
    catalog_id TEXT NOT NULL REFERENCES editions (catalog_id),
    PRIMARY KEY (book_id, catalog_id)
);

CREATE TABLE sources (
    id INTEGER PRIMARY KEY,
    work TEXT NOT NULL,
    at TEXT,
    field TEXT NOT NULL,
    author_id TEXT REFERENCES authors (id),
    book_id TEXT REFERENCES books (id)
);

CREATE TABLE source_statements (
    id INTEGER PRIMARY KEY,
    work TEXT NOT NULL,
    at TEXT,
    field TEXT NOT NULL,
    says TEXT NOT NULL,
    author_id TEXT REFERENCES authors (id),
    book_id TEXT REFERENCES books (id)
);

CREATE TABLE reference_works (
    id TEXT PRIMARY KEY,
    name_ar TEXT NOT NULL,
    name_en TEXT NOT NULL,
    author_ar TEXT,
    author_en TEXT,
    edition TEXT,
    cited_by TEXT NOT NULL,
    note TEXT
);

CREATE TABLE book_genres (
    book_id TEXT NOT NULL REFERENCES books (id),
    genre_id TEXT NOT NULL REFERENCES genres (id),
    PRIMARY KEY (book_id, genre_id)
);

CREATE TABLE relations (
    book_id TEXT NOT NULL REFERENCES books (id),
    kind TEXT NOT NULL,
    base_id TEXT NOT NULL REFERENCES books (id),
    PRIMARY KEY (book_id, kind, base_id)
);

CREATE TABLE catalog_authors (
    catalog_id TEXT PRIMARY KEY,
    author_id TEXT NOT NULL REFERENCES authors (id),
    label TEXT
);

CREATE TABLE categories (
    catalog_id TEXT PRIMARY KEY,
    genre_id TEXT NOT NULL REFERENCES genres (id),
    label TEXT
);

CREATE TABLE editions (
    catalog_id TEXT PRIMARY KEY,
    book_id TEXT NOT NULL REFERENCES books (id),
    position INTEGER NOT NULL,
    label TEXT,
    variant TEXT,
    recension_ar TEXT,
    recension_en TEXT,
    editor TEXT,
    publisher TEXT,
    canonical INTEGER,
    reason TEXT,
    supplement INTEGER,
    category_id TEXT REFERENCES categories (catalog_id),
    size INTEGER,
    shamela INTEGER,
    place TEXT,
    year TEXT,
    volumes INTEGER
);

CREATE TABLE other_editions (
    book_id TEXT NOT NULL REFERENCES books (id),
    position INTEGER NOT NULL,
    variant TEXT,
    recension_ar TEXT,
    recension_en TEXT,
    editor TEXT,
    publisher TEXT,
    place TEXT,
    year TEXT,
    volumes INTEGER,
    shamela INTEGER,
    PRIMARY KEY (book_id, position)
);

CREATE TABLE edition_authors (
    edition_id TEXT NOT NULL REFERENCES editions (catalog_id),
    author_id TEXT NOT NULL REFERENCES authors (id),
    PRIMARY KEY (edition_id, author_id)
);

CREATE TABLE shared_names (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    position INTEGER NOT NULL,
    is_default INTEGER NOT NULL,
    reason TEXT,
    author_id TEXT REFERENCES authors (id),
    book_id TEXT REFERENCES books (id),
    genre_id TEXT REFERENCES genres (id)
);

CREATE TABLE redirects (former_id TEXT PRIMARY KEY, id TEXT NOT NULL);

CREATE TABLE honorifics (id INTEGER PRIMARY KEY, text TEXT NOT NULL, kind TEXT NOT NULL, translates TEXT);

CREATE TABLE fold_vectors (text TEXT PRIMARY KEY, folded TEXT NOT NULL);

CREATE INDEX books_author ON books (author_id);
CREATE INDEX names_author ON names (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX names_book ON names (book_id) WHERE book_id IS NOT NULL;
CREATE INDEX names_genre ON names (genre_id) WHERE genre_id IS NOT NULL;
CREATE INDEX teachers_teacher ON teachers (teacher_id);
CREATE INDEX book_authors_author ON book_authors (author_id);
CREATE INDEX sources_author ON sources (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX sources_book ON sources (book_id) WHERE book_id IS NOT NULL;
CREATE INDEX book_genres_genre ON book_genres (genre_id);
CREATE INDEX relations_base ON relations (base_id);
CREATE INDEX catalog_authors_author ON catalog_authors (author_id);
CREATE INDEX editions_book ON editions (book_id);
CREATE INDEX edition_authors_author ON edition_authors (author_id);

-- The resolver's index. It is derived from the tables above, and its layout is private.

CREATE TABLE search_parts (name TEXT NOT NULL, data BLOB NOT NULL);
