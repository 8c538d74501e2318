import json

import pytest
import yaml
from jsonschema import Draft7Validator

from shuhra.tables.layout import TABLES, table_of
from shuhra.tables.schemas import file_schema, schema_files
from tests.helpers.small_tables import FILES


def test_the_schemas_match_the_models(repo):
    on_disk = {path.name: path.read_text(encoding="utf-8") for path in (repo / "schema").glob("*.json")}
    assert on_disk == schema_files(), "run `python schema/generate.py`"


@pytest.mark.parametrize("file", FILES)
def test_an_editor_gets_a_schema_that_fits_each_file(repo, file):
    settings = json.loads((repo / ".vscode/settings.json").read_text())
    (name,) = [
        name
        for name, pattern in settings["yaml.schemas"].items()
        if pattern == f"{table_of(file).folder}/**/*.yaml"
    ]
    schema = json.loads((repo / name).read_text(encoding="utf-8"))
    Draft7Validator.check_schema(schema)
    assert Draft7Validator(schema).is_valid(yaml.safe_load(FILES[file]))
    assert not Draft7Validator(schema).is_valid(yaml.safe_load(FILES[file].replace(":", "x:", 1)))


def keys_of(schema):
    for key, inner in schema.get("properties", {}).items():
        yield key
        yield from keys_of(inner)
    yield from filter(None, schema.get("enum", ()))
    if "items" in schema:
        yield from keys_of(schema["items"])


def test_every_key_and_choice_is_documented(repo):
    page = (repo / "docs/records.md").read_text(encoding="utf-8")
    assert {key for table in TABLES for key in keys_of(file_schema(table)) if f"`{key}`" not in page} == set()
