"""The public surface as lines of text. `python -m tests.helpers.surface` prints it, to record a release."""

import dataclasses
import inspect
import sqlite3
from contextlib import closing

import click

import shuhra
from shuhra import bundled
from shuhra.interfaces.cli import main
from shuhra.interfaces.http.openapi import document
from shuhra.interfaces.lists.answers import answer_headers
from shuhra.interfaces.mcp.compact import schema
from shuhra.interfaces.operations import OPERATIONS


def _python():
    for name in shuhra.__all__:
        value = getattr(shuhra, name)
        yield f"export {name}"
        if not inspect.isclass(value):
            yield from _parameters(name, value)
            continue
        if issubclass(value, Exception):
            yield from (f"error {name} is {base.__name__}" for base in value.__mro__[1:-2])
            continue
        if dataclasses.is_dataclass(value):
            yield from (f"attribute {name}.{field.name}" for field in dataclasses.fields(value))
        for member, found in inspect.getmembers(value):
            if not member.startswith("_"):
                yield f"attribute {name}.{member}"
                yield from _parameters(f"{name}.{member}", found) if inspect.isroutine(found) else ()


def _parameters(name, function):
    for at, parameter in enumerate(inspect.signature(function).parameters.values()):
        required = parameter.default is parameter.empty
        yield f"argument {name}({parameter.name})"
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"position {name}({parameter.name}) {at}"
        if not required:
            yield f"optional {name}({parameter.name})"


def _commands(command, path):
    yield f"command {path}"
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            yield from (f"flag {path} {flag}" for flag in parameter.opts + parameter.secondary_opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _commands(command.get_command(context, name), f"{path} {name}")


def _fields(node, root, path, depth=0):
    """The paths of the properties in a JSON Schema."""
    if "$ref" in node:
        node = root["$defs"][node["$ref"].rpartition("/")[2]]
    for name, child in node.get("properties", {}).items() if depth < 4 else ():
        yield f"{path}.{name}"
        yield from _fields(child, root, f"{path}.{name}", depth + 1)
    for child in [*node.get("anyOf", []), *node.get("oneOf", []), *filter(None, [node.get("items")])]:
        yield from _fields(child, root, path, depth)


def _services():
    for route, methods in document("0")["paths"].items():
        for method, described in methods.items():
            yield f"route {method} {route}"
            yield from (f"parameter {route} {given['name']}" for given in described.get("parameters", []))
    for name, operation in OPERATIONS.items():
        yield f"tool {name}"
        yield from (f"tool {name}({key})" for key in schema(operation.arguments).get("properties", {}))
        for side, model in (("request", operation.arguments), ("reply", operation.reply)):
            root = model.model_json_schema()
            yield from _fields(root, root, f"{side} {name}")


def _columns(artifact):
    yield from (f"list-column {at} {header}" for at, header in enumerate(answer_headers([])))
    with closing(sqlite3.connect(f"{artifact.as_uri()}?immutable=1", uri=True)) as db:
        query = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
            WHERE t.type = 'table' AND t.name NOT LIKE 'search%'"""
        yield from (f"column {table}.{column}" for table, column in db.execute(query))


def surface(artifact):
    return {*_python(), *_commands(main, "shuhra"), *_services(), *_columns(artifact)}


if __name__ == "__main__":
    print(*sorted(surface(bundled.artifact_path())), sep="\n")
