import inspect
import json

from shuhra import Resolver
from shuhra.interfaces.http.openapi import document

DOCUMENT = document("0")
SCHEMAS = DOCUMENT["components"]["schemas"]


def test_no_default_is_null():
    assert '"default": null' not in json.dumps(DOCUMENT)


def test_no_field_of_a_request_has_a_default_that_would_make_it_required_in_typescript():
    requests = {
        name: schema for name, schema in SCHEMAS.items() if schema.get("additionalProperties") is False
    }
    assert {"Resolve", "Filters", "MakeScope"} <= requests.keys()
    assert [name for name, schema in requests.items() if '"default":' in json.dumps(schema)] == []


def test_a_score_has_bounds_and_a_list_that_a_type_lacks_is_empty():
    fields = SCHEMAS["Candidate"]["properties"]
    assert (fields["score"]["minimum"], fields["score"]["maximum"]) == (0, 1)
    assert fields["editions"]["default"] == SCHEMAS["Record"]["properties"]["teachers"]["default"] == []


def test_the_defaults_of_a_query_string_are_those_of_the_call():
    parameters = DOCUMENT["paths"]["/api/resolve"]["get"]["parameters"]
    stated = {one["name"]: one["schema"]["default"] for one in parameters if "default" in one["schema"]}
    own = inspect.signature(Resolver.resolve).parameters
    assert stated == {name: own[name].default for name in ("limit", "explain")}
