"""Make the files of a release: the artifact, its tables as CSV, its exports, notes and checksums.

    python build/release.py [--since REV] [-o DIR]

A release holds no catalogue, because a library's rows aren't ours to publish.
"""

import hashlib
import sqlite3
import tomllib
from contextlib import closing
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from shuhra import Resolver
from shuhra.compiler import Built, build
from shuhra.counting import counted
from shuhra.curation.diff import compare, report
from shuhra.errors import InputError, ShuhraError
from shuhra.interfaces.cli import Failure
from shuhra.interfaces.cli.stopping import stoppable
from shuhra.interfaces.export.authority import Authority
from shuhra.interfaces.export.formats import FORMATS, export
from shuhra.sheets.text_writers import write_delimited
from shuhra.tables.git import find_commit, git
from shuhra.tables.layout import FOLDERS

ROOT = Path(__file__).resolve().parent.parent
ARTIFACT = "shuhra.sqlite"
CHECKSUMS = "SHA256SUMS"


def last_release(root: Path) -> str | None:
    """The nearest tag such as v1.2.0 before HEAD. HEAD's own tag is the release being made."""
    if git(root, "rev-parse", "--is-shallow-repository").strip() == b"true":
        raise InputError("This clone is shallow, so the last release can't be found. Give --since REV.")
    if not git(root, "tag", "--list", "v[0-9]*", "--merged", "HEAD", "--no-contains", "HEAD"):
        return None
    own = git(root, "tag", "--points-at", "HEAD").decode().split()
    options = ["--tags", "--abbrev=0", "--match=v[0-9]*", *(f"--exclude={tag}" for tag in own)]
    return git(root, "describe", *options).decode().strip()


def export_tables(artifact: Path, folder: Path) -> None:
    """One CSV file for each documented table. The `search_` tables are the resolver's own."""
    listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'search_*'"
    with closing(sqlite3.connect(artifact)) as db:
        for (table,) in db.execute(listing).fetchall():
            rows = db.execute(f"SELECT * FROM {table} ORDER BY rowid")
            with (folder / f"{table}.csv").open("w", encoding="utf-8-sig", newline="") as file:
                write_delimited(file, chain([[column[0] for column in rows.description]], rows))


def notes(root: Path, built: Built, since: str | None) -> str:
    """What the release holds, where it comes from, and what has changed."""
    counts = ", ".join(counted(built.counts.get(f"{noun}s", 0), noun) for noun in ("author", "book", "genre"))
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    is_edited = git(root, "status", "--porcelain", "--untracked-files=all", "--", *FOLDERS)
    source = f"commit {find_commit(root, 'HEAD')[:10]}{', with uncommitted changes' if is_edited else ''}"
    return (
        f"# Shuhra {version}\n\n"
        f"{counts}, from {source}. The artifact holds no library's catalogue.\n\n"
        f"Content hash: `{built.content_hash}`\n\n"
    ) + (report(compare(root, since)) if since else "This is the first release.\n")


def write_checksums(folder: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    lines = [f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {f.name}\n" for f in sorted(folder.iterdir())]
    (folder / CHECKSUMS).write_bytes("".join(lines).encode())


def release(root: Path, output: Path, since: str | None) -> None:
    """Fill the folder `output`, which appears only when it is whole."""
    if output.exists() and any(output.iterdir()):
        raise InputError(f"{output} is not empty. Remove it, or choose another folder with -o.")
    find_commit(root, since or "HEAD")
    since = since or last_release(root)
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".release-", dir=output.parent) as scratch:
        draft = Path(scratch, "release")
        built = build(root, draft / ARTIFACT)
        export_tables(draft / ARTIFACT, draft)
        authority = Authority(Resolver.open(draft / ARTIFACT))
        for format in FORMATS.values():
            export(authority, format, draft / f"shuhra{format.suffix}")
        (draft / "NOTES.md").write_bytes(notes(root, built, since).encode())
        write_checksums(draft)
        if output.exists():
            output.rmdir()
        draft.rename(output)


@click.command(help=__doc__.partition("\n")[0], context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--since", metavar="REV", help="The last release. Default: the nearest earlier tag like v1.2.0."
)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="A new folder to fill. Default: build/out/release.",
)
@click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=ROOT,
    metavar="DIR",
    help="The folder of the tables. Default: this checkout.",
)
def main(since: str | None, output: Path | None, root: Path) -> None:
    output = output or root / "build" / "out" / "release"
    try:
        with stoppable(f"Stopped. {output} was not written."):
            release(root, output, since)
    except (ShuhraError, OSError) as error:
        raise Failure(str(error)) from None
    click.echo(f"Wrote {output}: {', '.join(sorted(file.name for file in output.iterdir()))}.")


if __name__ == "__main__":
    main()
