"""Ids, ours and other projects': what each looks like, how it is read, and its addresses.

An *identifier* is an id with its scheme before it: "viaf:123", or one of ours, "author:al-nawawi".
"""

from shuhra.identifiers.reading import bare_id, id_of_page, is_record_id, prefixed, read_identifier, stated
from shuhra.identifiers.schemes import CATALOG, OURS, RECORD_TYPES, SCHEMES, URN, scheme_of, type_of
from shuhra.identifiers.writing import marc_subfield, outside_identifiers, page_of, uri

__all__ = [
    "CATALOG",
    "OURS",
    "RECORD_TYPES",
    "SCHEMES",
    "URN",
    "bare_id",
    "id_of_page",
    "is_record_id",
    "marc_subfield",
    "outside_identifiers",
    "page_of",
    "prefixed",
    "read_identifier",
    "scheme_of",
    "stated",
    "type_of",
    "uri",
]
