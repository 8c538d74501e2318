"""Whether a text asks for the bearer of a name, or for those who stand in some relation to it."""

from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import is_next_in_list

#: For each relation: its cues before and after a name, and the types that can have it.
_CUES = {
    "students_of": ("students-of", "students-after", ("author",)),
    "teachers_of": ("teachers-of", "teachers-after", ("author",)),
    "derived_from": ("derived-from", "derived-after", ("book", "collection")),
    "exclude": ("exclude", "exclude-after", ("author", "book", "collection", "genre")),
}
ADVICE = {
    "students_of": "The text speaks of this person's students, so put the id in scope's `students_of`.",
    "teachers_of": "The text speaks of this person's teachers, so put the id in scope's `teachers_of`.",
    "derived_from": "The text speaks of books based on this one, so put the id in scope's `derived_from`.",
    "exclude": "The text leaves this out, so put the id under scope's `exclude`.",
}


def relation_of(reading: Reading) -> str | None:
    """The filter of `scope` that the words around a name call for. A list shares its first name's."""
    span, previous = reading.span, reading.previous
    # A group has the relations that its members can have.
    members = span.passage.asker.member_type(reading.entry.number) if reading.candidates else None
    type = members or reading.type
    for relation, (before, after, types) in _CUES.items():
        if type in types and (before in span.before or after in span.after):
            return relation
    if previous is None or previous.relation is None:
        return None
    before, after, types = _CUES[previous.relation]
    is_shared = type in types and after not in previous.span.after
    return previous.relation if is_shared and is_next_in_list(previous, span) else None
