"""The set that the evidence for a mention is added to, and the types of reading that it can bear on."""

from pathlib import Path

from shuhra.mentions.readings import Reading
from shuhra.resolver.weighing import EvidenceSet

#: A collection is named by its compiler, so it counts among both people and books.
PEOPLE = ("author", "collection")
BOOKS = ("book", "collection")
NAMES = ("author", "collection", "book")
ALL = (*NAMES, "genre")

EVIDENCE = EvidenceSet[Reading](Path(__file__).with_name("weights.json"))

speaks_for, speaks_against, either_way = EVIDENCE.speaks_for, EVIDENCE.speaks_against, EVIDENCE.either_way
