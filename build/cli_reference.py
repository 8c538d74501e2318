"""Writes docs/commands.md from the commands' own help."""

from pathlib import Path

import click

from shuhra.interfaces.cli import main

PAGE = Path(__file__).resolve().parent.parent / "docs" / "commands.md"
INTRODUCTION = """\
# Commands

This page is generated from `--help` by `build/cli_reference.py`. In a checkout, `./run` stands for `shuhra`.
A command that can't run exits 2 with the cause; a check that finds errors exits 1.

A file is written whole or not at all. It keeps its permissions, and a symbolic link stays one. No output
replaces an input, and only `build` replaces a database. The commands that change tables wait for one another,
if one user runs them on one machine, and change all their files or none. Only `kill -9` or a power cut while
the files are being renamed can leave a change half made.
"""


def sections(command, parent):
    # A command keeps the help option of its first context, so this one must have the real settings.
    settings = {"terminal_width": 100, "max_content_width": 100, **command.context_settings}
    context = click.Context(command, parent, command.name, **settings)
    if parent:
        yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from sections(command.get_command(context, name), context)


def reference():
    return "\n".join([INTRODUCTION, *sections(main, None)])


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
