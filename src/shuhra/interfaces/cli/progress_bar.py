"""Showing how far a long job has come, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

#: Fewer take a second or two.
_LONG = 2_000


@contextmanager
def progress(total: int, noun: str, bar: bool = True, least: int = _LONG) -> Iterator[Callable[[], None]]:
    """Yield a function to call for each item. A terminal gets a bar, and a log a line for each tenth.

    Fewer than `least` items show nothing.
    """
    if total < least:
        yield lambda: None
    elif bar and sys.stderr.isatty():
        label, steps = f"{total:,} {noun}", min(total // 100 + 1, 100)
        with click.progressbar(length=total, label=label, file=sys.stderr, update_min_steps=steps) as shown:
            yield lambda: shown.update(1)
            shown.update(steps)  # the last steps are too few to be drawn by themselves
    else:
        done = 0

        def advance() -> None:
            nonlocal done
            done += 1
            if 10 * done // total > 10 * (done - 1) // total:
                click.echo(f"{done:,} of {total:,} {noun}", err=True)

        yield advance
