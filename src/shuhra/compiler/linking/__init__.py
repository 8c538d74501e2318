"""Linking a catalogue's rows to records: by id while the name agrees, else by name, author and death year."""

from shuhra.compiler.linking.linker import link
from shuhra.compiler.linking.outcomes import Links, Outcome

__all__ = ["Links", "Outcome", "link"]
