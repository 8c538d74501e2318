"""Running a slow page in a lane of its own, where it holds up no search and no other page."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from contextvars import copy_context
from pathlib import Path
from typing import Any, TypeVar

from shuhra.interfaces.serving.lanes import Lane

T = TypeVar("T")


async def in_lane(lane: Lane, database: Any, job: Callable[[sqlite3.Connection], T]) -> T:
    """The result of a job that is given a connection, and the reader's language."""
    context = copy_context()

    def run() -> T:
        with closing(sqlite3.connect(f"{Path(database.path).as_uri()}?immutable=1", uri=True)) as db:
            db.row_factory = sqlite3.Row
            return context.run(job, db)

    return await lane.run(run)
