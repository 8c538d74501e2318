"""The `shuhra` command. Each subcommand is a module that is imported only when it is used."""

import gc
import importlib
import io
import sys
from typing import Any

import click

from shuhra.errors import ShuhraError

COMMANDS = (
    "resolve",
    "match",
    "mentions",
    "interpret",
    "cite",
    "build",
    "check",
    "fmt",
    "add",
    "edit",
    "review",
    "diff",
    "export",
    "serve",
    "mcp",
)


class Failure(click.ClickException):
    """A command could not run. Exit status 1 is kept for checks that ran and found problems."""

    exit_code = 2


class LazyGroup(click.Group):
    """Loads subcommands on demand, and reports correctable errors without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"shuhra.interfaces.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # The tables and the index are many small, lasting objects, which needn't be walked often.
        gc.set_threshold(100_000)
        # Redirected output on Windows defaults to a code page with no Arabic letters.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except ShuhraError as error:
            raise Failure(str(error)) from None
        except MemoryError:
            pass  # the message waits until the traceback, and all that it holds, has been let go
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise Failure(f"{place}{error.strerror or error}") from None
        raise Failure("There isn't enough memory. Close other programs, or use a larger machine.")


@click.group("shuhra", cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="shuhra")
def main() -> None:
    """Say which author, book or genre of the Arabic and Islamic tradition a name means."""
