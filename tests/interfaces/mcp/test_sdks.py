"""The tools as other vendors' SDKs convert them. Nothing here calls a model."""

import asyncio

import jsonschema
import pytest
from agents.mcp import MCPServerStdio, MCPUtil
from google.genai._mcp_utils import mcp_to_gemini_tools
from mcp import Client

from shuhra.interfaces.mcp import make_server
from shuhra.interfaces.operations import OPERATIONS
from tests.helpers import circles as helper

circles = helper.circles

NESTED = {
    "any_of": [{"schools": ["maliki"]}, {"genres": ["genre:poetry"]}],
    "exclude": {"any_of": [{"authors": ["author:zayd"]}, {"books": ["book:bustan"]}]},
}


@pytest.fixture(scope="module")
def tools(circles):
    async def listed():
        async with Client(make_server(circles)) as client:
            return {tool.name: tool for tool in (await client.list_tools()).tools}

    return asyncio.run(listed())


def strict(tool):
    server = MCPServerStdio({"command": "never-started"})
    return MCPUtil.to_function_tool(tool, server, convert_schemas_to_strict=True)


def test_google_genai_converts_every_tool(tools):
    declared = {
        tool.function_declarations[0].name: tool for tool in mcp_to_gemini_tools(list(tools.values()))
    }
    assert declared.keys() == OPERATIONS.keys()
    filters = declared["scope"].function_declarations[0].parameters.properties["filters"]
    assert "authors" in filters.properties["exclude"].properties["any_of"].items.properties


def test_openai_agents_makes_every_tool_strict(tools):
    assert [name for name, tool in tools.items() if not strict(tool).strict_json_schema] == []


def filled(value, schema):
    """A value as a strict model writes it, with null for each field that it doesn't use."""
    schema = schema.get("anyOf", [schema])[0]
    if isinstance(value, dict):
        return {key: filled(value.get(key), field) for key, field in schema["properties"].items()}
    return [filled(item, schema["items"]) for item in value] if isinstance(value, list) else value


def test_a_strict_model_can_write_nested_filters(tools, circles):
    schema = strict(tools["scope"]).params_json_schema
    arguments = filled({"filters": NESTED}, schema)
    jsonschema.validate(arguments, schema)
    del arguments["cursor"]
    assert (
        OPERATIONS["scope"].call(circles, arguments)["catalog_ids"]
        == circles.scope(NESTED).catalog_ids
        == ["2", "7"]
    )


def test_a_deeper_filter_still_fits_the_schema(tools):
    jsonschema.validate({"filters": {"any_of": [{"any_of": [NESTED]}]}}, tools["scope"].input_schema)
