"""The set that the resolver's evidence is added to."""

from pathlib import Path

from shuhra.resolver.comparison import Comparison
from shuhra.resolver.weighing import EvidenceSet

EVIDENCE = EvidenceSet[Comparison](Path(__file__).with_name("weights.json"))

speaks_for, speaks_against = EVIDENCE.speaks_for, EVIDENCE.speaks_against
objects, either_way = EVIDENCE.objects, EVIDENCE.either_way
