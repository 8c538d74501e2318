"""The errors that a user or a caller can correct."""


class ShuhraError(Exception):
    """Something that the caller can put right. The message names the cause and the place."""


class QueryError(ShuhraError, ValueError):
    """A query or one of its arguments can't be used."""


class ArtifactError(ShuhraError):
    """An artifact is missing, damaged or in a format that this release can't read."""


class InputError(ShuhraError):
    """A file of tables, a catalogue or a list can't be read, or an output can't be written."""
