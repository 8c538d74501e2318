"""The errors that a user or a caller can correct."""

from reprlib import Repr

_short = Repr()
_short.maxstring = _short.maxother = 100
#: A caller's value as a message quotes it.
quoted = _short.repr


class ShuhraError(Exception):
    """Something that the caller can put right. The message names the cause and the place."""

    #: The kind of mistake, for a program to branch on.
    code = "invalid_input"
    #: What to do about it.
    remedy = "Correct what the message names, and try again."

    def __init__(self, message: str, *, code: str | None = None, remedy: str | None = None) -> None:
        super().__init__(f"{message} {remedy}" if remedy else message)
        self.message = message
        self.code = code or self.code
        self.remedy = remedy or self.remedy

    def to_dict(self) -> dict[str, str]:
        """Plain data, ready for JSON."""
        return {"code": self.code, "message": self.message, "remedy": self.remedy}


class QueryError(ShuhraError, ValueError):
    """A query or one of its arguments can't be used."""

    code = "invalid_argument"
    remedy = "Correct the argument that the message names, and call again."


class UnknownIdError(QueryError, LookupError):
    """An id is well formed, and no record or catalogue row has it."""

    code = "unknown_id"


class ArtifactError(ShuhraError):
    """An artifact is missing, damaged or in a format that this release can't read."""

    code = "bad_artifact"
    remedy = "Build the artifact again with `shuhra build`, and open the new file."


class InputError(ShuhraError):
    """A file of tables, a catalogue or a list can't be read, or an output can't be written."""


def limited_text(text: object, what: str, longest: int, remedy: str, code: str | None = None) -> str:
    """A caller's text, which messages call `what`. `remedy` and `code` are for one that is too long."""
    if not isinstance(text, str):
        raise QueryError(f"The {what} must be a string, not {type(text).__name__}.")
    if len(text) > longest:
        message = f"The {what} has {len(text)} characters, over the limit of {longest}."
        raise QueryError(message, code=code, remedy=remedy)
    return text
