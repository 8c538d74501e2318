"""The operations as tools for language models, over stdio or streamable HTTP."""

import logging
from functools import partial
from importlib.metadata import version
from typing import Any

import anyio
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from starlette.applications import Starlette

from shuhra.api import Resolver
from shuhra.errors import QueryError, quoted
from shuhra.interfaces.mcp.compact import schema, text
from shuhra.interfaces.operations import INTERNAL_ERROR, LARGEST_BODY, OPERATIONS, descriptions, prepare

log = logging.getLogger("shuhra")


def make_server(resolver: Resolver) -> Server[Any]:
    """The SDK's low-level server, so that a malformed argument too gets a code and a remedy."""
    prepare(resolver)
    tools = [
        types.Tool(
            name=name,
            description=operation.description,
            input_schema=schema(operation.arguments),
            output_schema=schema(operation.reply),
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
        call = partial(_call, resolver, params.name, params.arguments or {})
        return await anyio.to_thread.run_sync(call)

    return Server(
        "shuhra",
        version=version("shuhra"),
        instructions=descriptions.OVERVIEW,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _call(resolver: Resolver, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
    try:
        if name not in OPERATIONS:
            raise QueryError(
                f"There is no tool {quoted(name)}.", code="not_found", remedy=f"Use {', '.join(OPERATIONS)}."
            )
        # Models often write a number as text, and nothing is lost by reading it.
        reply = OPERATIONS[name].call(resolver, arguments, strict=False)
    except QueryError as error:
        return _failure(error.to_dict())
    except Exception:
        log.exception("The tool %s failed.", name)
        return _failure(INTERNAL_ERROR)
    return types.CallToolResult(content=[types.TextContent(text=text(reply))], structured_content=reply)


def _failure(error: dict[str, str]) -> types.CallToolResult:
    """No structured content, since some clients hold even an error's to the tool's output schema."""
    return types.CallToolResult(content=[types.TextContent(text=text({"error": error}))], is_error=True)


def serve_stdio(server: Server[Any]) -> None:
    async def serve() -> None:
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(serve)


def http_app(server: Server[Any], host: str) -> Starlette:
    """On loopback the SDK refuses other hosts and origins, which guards against DNS rebinding."""
    return server.streamable_http_app(
        host=host, stateless_http=True, json_response=True, max_request_body_size=LARGEST_BODY
    )
