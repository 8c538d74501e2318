"""What `shuhra fmt` does: each file in its canonical form, and each entry in the file where it belongs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from shuhra.tables import layout
from shuhra.tables.checks.references import id_from
from shuhra.tables.collection import stem_of
from shuhra.tables.decoding import Unreadable, read_bytes
from shuhra.tables.formatting import Refused, open_for_rewriting, render
from shuhra.tables.problems import Problem

TAKEN = "Keep one file for each author, and move what the other one says into it."


class Rewrite(NamedTuple):
    """A file that must change."""

    file: str
    #: None if the file is new.
    before: bytes | None
    #: None if all that it held has moved.
    after: str | None


def shared_name_home(entry: dict[str, Any]) -> str | None:
    """Where a shared name belongs: by its type, and the initials of its first name in Latin letters."""
    ids = [
        *map(id_from, filter(None, entry.get("names") or ())),
        entry.get("default"),
        *(entry.get("ask") or ()),
    ]
    letters = layout.initials(next(filter(None, ids), ""))
    type = entry.get("type")
    return f"{layout.SHARED_NAMES.folder}/{type}s/{letters}.yaml" if type and letters else None


def rewrites(root: Path, files: Iterable[str], problems: list[Problem]) -> list[Rewrite]:
    """The changes that put the files in form, with removals last. Doubtful files go to `problems`."""
    contents: dict[str, bytes] = {}
    pieces: dict[str, list[tuple[str, str]]] = {}
    for file in files:
        if (table := layout.table_of(file)) is None:
            problems.append(layout.misplaced(file))
            continue
        try:
            contents[file] = read_bytes(root / file)
            pieces[file] = list(_pieces(contents[file], file, table))
        except Unreadable as stop:
            problems.append(Problem(file, stop.line, stop.message, stop.fix))
        except Refused as refusal:
            problems += refusal.problems

    texts: dict[str, list[str]] = defaultdict(list)
    for file, found in pieces.items():
        for home, text in found:
            if home != file and layout.table_of(file) is layout.AUTHORS and (home in pieces or home in texts):
                problems.append(Problem(file, 1, f"Another file belongs at {home} too.", TAKEN))
                home = file
            # A file that has to be left as it is takes nothing in.
            texts[home if home in pieces or not (root / home).exists() else file].append(text)
    changes = [Rewrite(file, contents.get(file), "\n".join(parts)) for file, parts in texts.items()]
    changes = [change for change in changes if change.before != str(change.after).encode()]
    return changes + [Rewrite(file, contents[file], None) for file in pieces if file not in texts]


def _pieces(content: bytes, file: str, table: layout.Table) -> Iterator[tuple[str, str]]:
    """A file's canonical text, cut up by where each part belongs."""
    document = open_for_rewriting(content, file, table)
    text = render(document, table)
    if table in (layout.AUTHORS, layout.BOOKS):
        yield layout.home(table, stem_of(file)), text
    elif table is layout.SHARED_NAMES and document.data:
        # A blank line stands between entries, above any comment, and nowhere else.
        for entry, piece in zip(document.data, text.split("\n\n"), strict=True):
            home = shared_name_home(entry) if isinstance(entry, dict) else None
            yield home or file, piece.rstrip("\n") + "\n"
    else:
        yield file, text
