"""Write clients/typescript/src/generated/ from the OpenAPI document. Run `npm install` there first."""

import json
import subprocess
from pathlib import Path
from typing import Any

from shuhra.interfaces.http.openapi import document
from shuhra.interfaces.mcp.compact import schema
from shuhra.interfaces.operations import OPERATIONS

PACKAGE = Path(__file__).resolve().parent.parent / "clients" / "typescript"
FOLDER = PACKAGE / "src" / "generated"
_HEADER = "// Written by build/typescript_client.py. Don't edit it.\n\n"
_TOOLS = ("interpret", "resolve", "get", "scope")


def calls() -> str:
    """Each call's HTTP method, and what a model is told of those that are tools."""
    paths = document("")["paths"]
    methods = {path.removeprefix("/api/"): "post" if "post" in paths[path] else "get" for path in paths}
    tools = {name: _tool(name) for name in _TOOLS}
    return (
        f"{_HEADER}export const methods = {json.dumps(methods, indent=2)} as const;\n\n"
        + "export const tools = {\n"
        + "".join(
            f"  {name}: {json.dumps(tool, ensure_ascii=False)} as Described,\n"
            for name, tool in tools.items()
        )
        + "};\n\ntype Described = { description: string; schema: object };\n"
    )


def _tool(name: str) -> dict[str, Any]:
    """The application sets all of a scope's arguments but its filters, and receives its ids."""
    description, arguments = OPERATIONS[name].description, schema(OPERATIONS[name].arguments)
    if name == "scope":
        arguments["properties"] = {"filters": arguments["properties"]["filters"]}
        description += (
            "\nThe application receives the catalog_ids and limits its search to them; you get their count."
        )
    return {"description": description, "schema": arguments}


def types() -> str:
    """The document as TypeScript. A list that defaults to empty may still be absent from a reply."""
    program = PACKAGE / "node_modules" / "openapi-typescript" / "bin" / "cli.js"
    return subprocess.check_output(
        ["node", program, "--default-non-nullable=false"], input=json.dumps(document("")), encoding="utf-8"
    )


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in (("calls.ts", calls()), ("schema.ts", types())):
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
