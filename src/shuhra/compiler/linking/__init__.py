"""Linking a catalogue's rows to records: by id while the label agrees, else as the resolver finds them."""

from shuhra.compiler.linking.linker import link
from shuhra.compiler.links import Links, RowOutcome

__all__ = ["Links", "RowOutcome", "link"]
