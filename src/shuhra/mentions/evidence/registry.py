"""What a piece of evidence is: one function, with its weights above it and its example inside it."""

from collections import defaultdict
from collections.abc import Callable

from shuhra.mentions.readings import Reading

Measure = Callable[[Reading], float]


class Evidence:
    """A set of measures. Each has a weight in log odds for each type of reading that it bears on."""

    def __init__(self) -> None:
        self._measures: dict[str, list[tuple[Measure, float]]] = defaultdict(list)

    def __call__(self, **weights: float) -> Callable[[Measure], Measure]:
        """Add a measure. A collection is named by its compiler, so it has an author's weights by default."""

        def add(measure: Measure) -> Measure:
            for type, weight in ({"collection": weights.get("author", 0.0)} | weights).items():
                if weight:
                    self._measures[type].append((measure, weight))
            return measure

        return add

    def terms(self, reading: Reading) -> dict[str, float]:
        """What each measure adds to a reading's log odds, by name."""
        return {
            measure.__name__: weight * measure(reading) for measure, weight in self._measures[reading.type]
        }

    def log_odds(self, reading: Reading) -> float:
        return sum([weight * measure(reading) for measure, weight in self._measures[reading.type]])


#: What can be seen without asking the resolver.
seen = Evidence()
#: What its answer adds. This only ever counts against, so a span that fails without it needn't be asked.
answered = Evidence()
