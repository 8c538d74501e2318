"""Which catalogue rows the calling service has indexed."""

import json
import logging
import os
import re
import threading
import weakref
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from shuhra.decoding import open_text
from shuhra.errors import QueryError
from shuhra.replies import Reply
from shuhra.resolver.results import Result

if TYPE_CHECKING:
    from shuhra.mentions import Mention

Source = str | os.PathLike[str] | Callable[[], Iterable[str | int]]

log = logging.getLogger("shuhra")

#: How long opening waits for the first reading, in seconds.
_FIRST_WAIT = 1.0
#: No new reading starts while this many hang.
_MOST_HUNG = 8
#: An id as spreadsheets and CSV writers dress it: in quotes, or as a decimal such as 12014.0.
_DRESSED = re.compile(r"""(["']?)\s*(?:(\d+)\.0+|(.*?))\s*\1""", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Availability(Reply):
    """The state of the list of indexed ids."""

    state: Literal["not_configured", "ok", "failed"]
    #: The number of the catalogue's editions that are indexed.
    indexed: int | None = None
    #: Ids that the source gave and the catalogue doesn't know.
    unknown_ids: tuple[str, ...] = ()


class Watcher:
    """Holds the indexed ids, and reads them again in the background. A lookup never waits for it."""

    def __init__(self, source: Source, refresh: float, known: Collection[str]) -> None:
        if not callable(source) and not isinstance(source, str | os.PathLike):
            raise QueryError("`indexed` must be the path of a file, or a function that returns the ids.")
        if not isinstance(refresh, int | float) or not 0 < refresh <= threading.TIMEOUT_MAX:
            raise QueryError(f"`refresh` must be a number of seconds above 0, not {refresh!r}.")
        self.source = source if callable(source) else Path(source).absolute()
        self.refresh = refresh
        self.ids: frozenset[str] | None = None
        self.status = Availability("failed")
        self._known = known
        self._warned = ""
        self._start()
        self._tick()
        self._readers[0].join(_FIRST_WAIT)
        if self._readers[0].is_alive():
            log.warning("The indexed ids have not come yet; `indexed` is null until they do.")

    def current(self) -> frozenset[str] | None:
        """The ids, or None while the source fails."""
        if self._pid != os.getpid():  # threads don't survive a fork
            self._start()
        return self.ids

    def mark(self, result: "Result | Mention") -> None:
        """Say of each edition in a result whether it is indexed."""
        indexed = self.current()
        if indexed is None:
            return
        for candidate in result.candidates:
            for edition in candidate.editions:
                edition.indexed = edition.catalog_id in indexed
        editions = result.candidates[0].editions if result.status == "match" else ()
        if editions and not editions[0].indexed:
            other = next((edition.catalog_id for edition in editions if edition.indexed), None)
            result.message += (
                f" Its first edition is not indexed; edition {other} is."
                if other
                else " No edition of it is indexed, so its text can't be searched or quoted."
            )

    def _start(self) -> None:
        self._pid = os.getpid()
        self._readers: list[threading.Thread] = []
        stop = threading.Event()
        weakref.finalize(self, stop.set)
        threading.Thread(target=_clock, args=(weakref.ref(self), self.refresh, stop), daemon=True).start()

    def _tick(self) -> None:
        if self._readers and self._readers[-1].is_alive():
            self._fail(f"no answer in {self.refresh:g} s")
        hung = [reader for reader in self._readers if reader.is_alive()]
        if len(hung) < _MOST_HUNG:
            self._readers = [*hung, threading.Thread(target=self._read, daemon=True)]
            self._readers[-1].start()

    def _read(self) -> None:
        try:
            given = _ids(self.source() if callable(self.source) else _read_file(self.source))
        except Exception as error:  # the service's own code, which may raise anything
            if self._is_latest():
                self._fail(f"{type(error).__name__}: {error}")
            return
        if self._is_latest():
            self._accept(given)

    def _is_latest(self) -> bool:
        return threading.current_thread() is self._readers[-1]

    def _accept(self, given: set[str]) -> None:
        spellings = {id.casefold(): id for id in self._known}
        plain = (id if id in self._known else _undressed(id) for id in given)
        ids = {id if id in self._known else spellings.get(id.casefold(), id) for id in plain}
        unknown = tuple(sorted(id for id in ids if id not in self._known))
        self.ids = frozenset(ids.difference(unknown))
        self.status = Availability("ok", len(self.ids), unknown)
        sample = ", ".join(repr(id[:40]) for id in unknown[:10])
        self._warn(sample and f"The catalogue doesn't know {len(unknown)} of the indexed ids: {sample}")

    def _fail(self, cause: str) -> None:
        self.ids, self.status = None, Availability("failed")
        self._warn(f"Can't read the indexed ids ({cause}); `indexed` is null until they can be read.")

    def _warn(self, text: str) -> None:
        """Once for each change of state, and not at every reading."""
        if text and text != self._warned:
            log.warning("%s", text)
        self._warned = text


def _clock(watcher: "weakref.ref[Watcher]", refresh: float, stop: threading.Event) -> None:
    while not stop.wait(refresh) and (alive := watcher()):
        alive._tick()
        del alive


def _read_file(path: Path) -> object:
    """A JSON array, or ids between line ends or commas."""
    with open_text(path) as file:
        text = file.read().strip()
    if text.startswith(("[", "{")):
        return json.loads(text)
    if ids := [id for id in re.split(r"[\r\n,]", text) if _undressed(id.strip())]:
        return ids
    # An export that failed, or has only begun, leaves an empty file.
    raise ValueError(f"{path} is empty; if nothing is indexed, write [] in it")


def _undressed(id: str) -> str:
    parts = _DRESSED.fullmatch(id)
    return parts[2] or parts[3] if parts else id


def _ids(given: object) -> set[str]:
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        raise TypeError(f"expected a list of ids, not {type(given).__name__}")
    ids = set()
    for id in given:
        if isinstance(id, float) and id.is_integer():
            id = int(id)
        if isinstance(id, bool) or not (isinstance(id, str) or hasattr(id, "__index__")):
            raise TypeError(f"an id must be text or a whole number, not {type(id).__name__}")
        ids.add(str(id).strip())
    return ids - {""}
