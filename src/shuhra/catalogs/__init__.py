"""Libraries' catalogues, read into one shape whatever format they came in."""

from shuhra.catalogs.formats import read_catalog
from shuhra.catalogs.labels import TitleLabel, parse_person, parse_title
from shuhra.catalogs.rows import AuthorRow, BookRow, Catalog, CategoryRow
from shuhra.catalogs.works import group_editions, title_label

__all__ = [
    "AuthorRow",
    "BookRow",
    "Catalog",
    "CategoryRow",
    "TitleLabel",
    "group_editions",
    "parse_person",
    "parse_title",
    "read_catalog",
    "title_label",
]
