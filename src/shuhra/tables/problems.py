"""What is wrong with the tables, where, and how to put it right."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from shuhra.counting import counted


@dataclass(frozen=True, order=True)
class Problem:
    """One finding. `fix` is the heading that it is listed under, which says how to mend its kind."""

    file: str
    line: int
    message: str
    fix: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return one_line(f"{self.file}:{self.line}: {self.severity}: {self.message}")

    def annotation(self) -> str:
        """The workflow command that makes GitHub show this problem beside its line."""
        file = _escaped(self.file).replace(":", "%3A").replace(",", "%2C")
        return f"::{self.severity} file={file},line={self.line}::{_escaped(f'{self.message} {self.fix}')}"


def one_line(text: str) -> str:
    """The text with its line breaks and invisible characters spelt out."""
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else ascii(c)[1:-1] for c in text)


def _escaped(text: str) -> str:
    return one_line(text).replace("%", "%25")


def has_errors(problems: Iterable[Problem]) -> bool:
    """Whether any problem is more than a warning."""
    return any(problem.severity == "error" for problem in problems)


def quoted(value: object) -> str:
    """A user's value as a message shows it, clipped if it is long."""
    text = str(value)
    return f"`{text if len(text) <= 80 else text[:77] + '…'}`"


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The choice that `word` may be a slip for."""
    found = get_close_matches(word.lower()[:100], list(choices), n=1, cutoff=cutoff)
    return found[0] if found else None


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str:
    """A sentence to append to a message, or nothing if no choice is close."""
    found = closest(word, choices, cutoff)
    return f" Did you mean `{found}`?" if found else ""


def report(problems: Iterable[Problem]) -> str:
    """One line a problem, under headings that say what to do. Errors come first, and a count last."""
    unique = sorted(set(problems))
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for problem in unique:
        groups[problem.severity, problem.fix].append(str(problem))
    sections = ["\n".join([fix, *groups[severity, fix]]) for severity, fix in sorted(groups)]
    errors = sum(problem.severity == "error" for problem in unique)
    total = f"{counted(errors, 'error')}, {counted(len(unique) - errors, 'warning')}."
    return "\n\n".join([*sections, total if unique else "No problems."])
