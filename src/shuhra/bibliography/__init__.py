"""Libraries' and scholars' own files: MARC 21, BibTeX, RIS, CSL-JSON and TEI, read into one `Entry` each."""

from shuhra.bibliography.entries import Entry, Person
from shuhra.bibliography.formats import Format, find_format

__all__ = ["Entry", "Format", "Person", "find_format"]
