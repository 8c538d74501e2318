"""Libraries' and scholars' own files: MARC 21, BibTeX, RIS, CSL-JSON and TEI, as `BibEntry` values."""

from shuhra.bibliography.entries import BibEntry, Person
from shuhra.bibliography.formats import Format, find_format

__all__ = ["BibEntry", "Format", "Person", "find_format"]
