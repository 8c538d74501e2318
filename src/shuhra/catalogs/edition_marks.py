"""The words by which a label passes from a title to its edition, from `vocabulary/*/labels.yaml`."""

import re
from functools import cache

from shuhra import vocabulary


def _any(name: str) -> str:
    return vocabulary.any_of("labels", name)


@cache
def edition() -> re.Pattern[str]:
    """What begins a statement of edition after a dash or a bracket: "ط السلفية", "ed. Jabre"."""
    number = _any("edition-number")
    return re.compile(
        rf"(?:{_any('edition-lead')} )?(?!{_any('no-edition')})(?:{_any('edition')}(?:\.? |:)"
        rf"|{_any('edition-or-alone')}\b|{_any('edition-alone')}$|{number}\d|\d+{number})",
        re.IGNORECASE,
    )


@cache
def run_on_edition() -> re.Pattern[str]:
    """The space before a statement of edition that has no dash: "زاد المسافر ت شاكر"."""
    after_preposition = "".join(
        f"(?<! {re.escape(word)})" for word in vocabulary.words("labels", "preposition")
    )
    return re.compile(
        rf" (?={_any('run-on-edition')} \S|{_any('run-on-collection')}|{_any('run-on-alone')}$)"
        rf"|{after_preposition} (?!{_any('no-edition')})(?={_any('recension')} )"
    )


@cache
def part() -> re.Pattern[str]:
    """ "Sura X" or "X 2" is a part of a work, even if X is the author's name."""
    return re.compile(rf"^{_any('part')} |\d$")


@cache
def doctor() -> re.Pattern[str]:
    """The "Dr." before a name."""
    return re.compile(rf"^\s*{_any('doctor')}[.:/][\s/]*")
