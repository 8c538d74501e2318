"""The operations as tools for language models, over stdio or streamable HTTP."""

import json
import logging
from contextlib import nullcontext
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import anyio
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from shuhra.api import Resolver
from shuhra.errors import QueryError, quoted
from shuhra.interfaces.mcp import paging
from shuhra.interfaces.mcp.compact import schema, text
from shuhra.interfaces.operations import INTERNAL_ERROR, OPERATIONS, descriptions, prepare
from shuhra.interfaces.serving.lanes import BusyError, lane
from shuhra.interfaces.serving.monitor import Monitor
from shuhra.interfaces.serving.reloading import Current

log = logging.getLogger("shuhra")


def open_current(db: Path, indexed: Path | None, monitor: Monitor) -> Current[Resolver]:
    """The resolver of whichever artifact is at `db`. It reads all of the file, and then lets go of it."""

    def open() -> nullcontext[Resolver]:
        resolver = Resolver.open(db, indexed=indexed)
        prepare(resolver)
        monitor.now_serving(resolver)
        return nullcontext(monitor.observed(resolver))

    return Current(db, open, monitor.reloaded)


def make_server(source: Resolver | Current[Resolver], bounded: bool = False) -> Server[Any]:
    """The SDK's low-level server, so that a malformed argument too gets a code and a remedy.

    With `bounded`, a result's structured content is the same page as its text, and not the whole reply.
    """
    tools = [
        types.Tool(
            name=name,
            description=operation.description,
            input_schema=paging.with_cursor(schema(operation.arguments)),
            output_schema=None if bounded else schema(operation.reply),
            annotations=types.ToolAnnotations(
                read_only_hint=True, idempotent_hint=True, open_world_hint=False
            ),
        )
        for name, operation in OPERATIONS.items()
    ]

    async def list_tools(context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(
        context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        name, arguments = params.name, dict(params.arguments or {})
        if name not in OPERATIONS:
            error = QueryError(
                f"There is no tool {quoted(name)}.", code="not_found", remedy=f"Use {', '.join(OPERATIONS)}."
            )
            raise MCPError(types.INVALID_PARAMS, str(error), error.to_dict())
        size = len(json.dumps(arguments, ensure_ascii=False))
        with source.use() if isinstance(source, Current) else nullcontext(source) as resolver:
            try:
                return await lane(name, size).run(partial(_call, resolver, name, arguments, bounded))
            except BusyError as busy:
                return _failure(busy.to_dict())

    return Server(
        "shuhra",
        version=version("shuhra"),
        instructions=descriptions.OVERVIEW,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _call(resolver: Resolver, name: str, arguments: dict[str, Any], bounded: bool) -> types.CallToolResult:
    cursor = arguments.pop("cursor", None)
    try:
        # Models often write a number as text, and nothing is lost by reading it.
        reply = OPERATIONS[name].call(resolver, arguments, strict=False)
        said = paging.page(reply, cursor, paging.room_for(name))
    except QueryError as error:
        return _failure(error.to_dict())
    except Exception:
        log.exception("The tool %s failed.", name)
        return _failure(INTERNAL_ERROR)
    data = json.loads(said) if bounded else reply
    return types.CallToolResult(content=[types.TextContent(text=said)], structured_content=data)


def _failure(error: dict[str, str]) -> types.CallToolResult:
    """No structured content, since some clients hold even an error's to the tool's output schema."""
    return types.CallToolResult(content=[types.TextContent(text=text({"error": error}))], is_error=True)


def serve_stdio(server: Server[Any]) -> None:
    async def serve() -> None:
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(serve)
