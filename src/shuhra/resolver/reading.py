"""Reading free text, and the evidence that comes with it, into a `Question`."""

from collections.abc import Mapping

from shuhra.dates import DateError, Lifespan, read_lifespan
from shuhra.dates.parsing import Era, Event, combined
from shuhra.errors import QueryError, limited_text, quoted
from shuhra.identifiers import id_of_page, read_identifier
from shuhra.resolver.citations import take_apart
from shuhra.resolver.question import Question
from shuhra.text.damage import FILE_NAME, repaired
from shuhra.text.mending import mended

LONGEST_QUERY = 500
EVIDENCE = ("author", "died", "born")


def checked_text(text: object, what: str = "query") -> str:
    """The text, if it is one and is short enough."""
    return limited_text(text, what, LONGEST_QUERY, "Give one name.")


def read_question(
    text: str, type: str | None = None, *, author: str | None = None, lifespan: Lifespan | None = None
) -> Question:
    """A name, a heading or a whole citation, in parts. `author` and `lifespan` are known from elsewhere."""
    if read_identifier(checked_text(text)):
        return Question("", type, identifiers=(text,), text=text)
    if id := id_of_page(text):
        return Question("", type, identifiers=(id,), text=text)
    sound, damage = repaired(text) or (text, None)
    if damage and read_identifier(sound):
        return Question("", type, identifiers=(sound,), text=text)
    is_file = type is None and damage == FILE_NAME
    question = take_apart(mended(sound), "book" if is_file else type)
    for wording in question.wordings():
        wording.text, wording.damage, wording.type_is_guess = text, damage, is_file
    if question.name != text:
        question.alternatives += (Question(text, type, verbatim=True),)
    if author or lifespan:
        writer = take_apart(mended((repaired(author) or [author])[0]), "author") if author else None
        for wording in question.wordings():
            _add(wording, writer, lifespan)
    return question


def _add(question: Question, writer: Question | None, lifespan: Lifespan | None) -> None:
    """Add what is known from elsewhere. An author who only repeats a person's own name adds nothing."""
    if writer and writer.name and question.type != "genre" and writer.name != question.name:
        if question.type == "author":
            question.alternatives += (Question(writer.name, "author", lifespan=lifespan or writer.lifespan),)
        else:
            # An author whom the text gave too stays among its words, so that both are compared.
            if question.author:
                question.name = f"{question.name}, {question.author}"
            question.author, question.type = writer.name, "book"
    if stated := lifespan or (writer and writer.lifespan):
        given = [question.lifespan] if question.lifespan and not question.lifespan_is_guess else []
        question.lifespan, question.lifespan_is_guess = combined(stated.text, [stated, *given]), False


def read_evidence(evidence: object) -> tuple[str | None, Lifespan | None]:
    """The author and the dates in a mapping such as `{"author": "Ibn Hajar", "died": "852"}`."""
    if not isinstance(evidence, Mapping):
        raise QueryError(f"The evidence must be a mapping, not {quoted(evidence)}.")
    given = {}
    for key, value in evidence.items():
        if key not in EVIDENCE:
            raise QueryError(
                f"Unknown key {quoted(key)} in the evidence.", remedy=f"Use {', '.join(EVIDENCE)}."
            )
        if value is not None:
            is_year = key != "author" and type(value) is int
            given[key] = checked_text(str(value) if is_year else value, f"evidence's {key}").strip()
    return given.get("author") or None, stated_lifespan(given.get("died"), given.get("born"))


def stated_lifespan(died: str | None, born: str | None = None, era: Era | None = None) -> Lifespan | None:
    """A death and a birth that were given apart, as one life. `era` is that of a year that names none."""
    stated: tuple[tuple[Event, str | None], ...] = (("died", died), ("born", born))
    try:
        parts = [read_lifespan(text, era, event) for event, text in stated if text]
    except DateError as error:
        raise QueryError(f"{error}.", remedy="Write a year as 505, 505 AH, 1111 CE or 505/1111.") from None
    return combined(", ".join(part.text for part in parts), parts) if parts else None
