"""`shuhra fmt`"""

from difflib import unified_diff
from pathlib import Path

import click

from shuhra.counting import counted
from shuhra.interfaces.cli import options
from shuhra.interfaces.cli.changing import changing


@click.command("fmt")
@options.editable_root
@click.option(
    "--overlay", type=options.FOLDER, metavar="DIR", help="Format this overlay, and not the tables."
)
@click.option("--check", is_flag=True, help="Change nothing. Print the diff, and exit 1 if there is one.")
@options.encoding
def command(root: Path | None, overlay: Path | None, check: bool) -> None:
    """Rewrite the tables in their one canonical form. Exits 1 if a file has to be left as it is."""
    from shuhra.files import replace_together
    from shuhra.tables import layout
    from shuhra.tables.filing import rewrites
    from shuhra.tables.loading import table_files
    from shuhra.tables.problems import Problem, report

    folder = overlay or layout.editable_root(root)
    problems: list[Problem] = []
    with changing(folder):
        files = table_files(folder)
        changes = rewrites(folder, files, problems)
        if not check:
            replace_together(
                {folder / file: None if after is None else after.encode() for file, _, after in changes}
            )
    for file, before, after in changes:
        if check:
            click.echo(_diff(file, (before or b"").decode("utf-8-sig", "replace"), after or ""))
        else:
            click.echo(f"{'Wrote' if before is None else 'Removed' if after is None else 'Rewrote'} {file}")

    changed = sum(change.before is not None for change in changes)
    if problems:
        click.echo(report(problems))
    click.echo(_summary(len(files), changed, len({problem.file for problem in problems}), check))
    if check and changed:
        click.echo("Run `shuhra fmt` to make these changes.")
    if problems or (check and changed):
        raise SystemExit(1)


def _summary(total: int, changed: int, refused: int, check: bool) -> str:
    summary = f"{counted(changed, 'file')} {'would be ' if check else ''}rewritten"
    summary += f", {total - changed - refused:,} already in form"
    return summary + (f", {refused:,} left alone for the errors above." if refused else ".")


def _diff(file: str, before: str, after: str) -> str:
    lines = unified_diff(before.splitlines(), after.splitlines(), f"a/{file}", f"b/{file}", lineterm="")
    return "\n".join(lines) or f"{file}: only its encoding, line ends or invisible characters would change."
