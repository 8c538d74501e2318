import json

import pytest
from jsonschema import Draft7Validator
from referencing import Registry
from referencing.jsonschema import DRAFT7
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from shuhra import Resolver
from shuhra.catalogs import read_catalog
from shuhra.compiler import compile_tables
from shuhra.interfaces.reconcile import routes
from shuhra.interfaces.reconcile.properties import PROPERTIES
from shuhra.interfaces.serving.bodies import LARGEST_BODY
from tests.helpers.small_tables import Folder

GHAZALI, IHYA = "author:abu-hamid-al-ghazali", "book:ihya-ulum-al-din"


@pytest.fixture(scope="module")
def client(curated):
    return TestClient(Starlette(routes=routes(curated)))


def ask(client, query, **more):
    reply = client.post("/reconcile", data={"queries": json.dumps({"q0": {"query": query} | more})})
    assert reply.status_code == 200
    return reply.json()["q0"]


def matched(client, query, type=None, **evidence):
    properties = [{"pid": pid, "v": value} for pid, value in evidence.items()]
    answer = ask(client, query, type=type, properties=properties)
    assert "error" not in answer
    return [candidate["id"] for candidate in answer["result"] if candidate["match"]]


def extension(ids, properties):
    return json.dumps({"ids": ids, "properties": [{"id": id} for id in properties]})


BATCH = {"a": {"query": "al-Razi"}, "b": {"query": "Ihya", "type": "book"}, "c": {"query": "tafsir"}, "d": {}}


@pytest.mark.parametrize(
    ("schema", "path", "fields"),
    [
        ("manifest", "", {}),
        ("reconciliation-result-batch", "", {"queries": json.dumps(BATCH)}),
        (
            "data-extension-response",
            "",
            {"extend": extension([GHAZALI, IHYA, "genre:tafsir", "x"], PROPERTIES)},
        ),
        ("data-extension-property-proposal", "/properties", {"type": "book"}),
        ("suggest-entities-response", "/suggest/entity", {"prefix": "Ibn Hajar"}),
        ("suggest-types-response", "/suggest/type", {"prefix": ""}),
        ("suggest-properties-response", "/suggest/property", {"prefix": "death"}),
    ],
)
def test_replies_fit_the_protocols_schemas(client, shared, schema, path, fields):
    folder = shared / "reference" / "reconciliation-0.2"
    schemas = {file.stem: json.loads(file.read_text(encoding="utf-8")) for file in folder.glob("*.json")}
    registry = Registry().with_resources((s["$id"], DRAFT7.create_resource(s)) for s in schemas.values())
    for reply in (
        client.get(f"/reconcile{path}", params=fields),
        client.post(f"/reconcile{path}", data=fields),
    ):
        assert reply.status_code == 200
        assert all(reply.json().values())
        Draft7Validator(schemas[schema], registry=registry).validate(reply.json())


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ("الغزالي", "match"),
        ("al-Razi", "ambiguous"),
        ("Ibn Hazm (d. 900 AH)", "uncertain"),
        ("Maimonides", "not_in_catalog"),
        ("John Smith", "no_match"),
        ("", "no_match"),
    ],
)
def test_only_the_first_candidate_of_a_match_is_a_match(client, curated, query, status):
    answer, result = ask(client, query, type="author"), curated.resolve(query, "author")
    assert answer["status"] == status
    assert [c["id"] for c in answer["result"]] == [c.id for c in result.candidates]
    assert [at for at, c in enumerate(answer["result"]) if c["match"]] == ([0] if status == "match" else [])


@pytest.mark.parametrize("year", [606, 606.0, "606", "٦٠٦", "606 AH", "1210 CE", "d. 606", [606], "606/1210"])
def test_a_death_year_tells_namesakes_apart(client, year):
    assert matched(client, "al-Razi", "author", died_ah=year) == ["author:fakhr-al-din-al-razi"]


@pytest.mark.parametrize("author", ["Ibn Rajab", "ابن رجب", "author:ibn-rajab", {"id": "author:ibn-rajab"}])
def test_an_author_tells_titles_apart(client, author):
    assert matched(client, "Fath al-Bari", "book", author=author) == ["book:fath-al-bari-ibn-rajab"]


@pytest.mark.parametrize(
    "evidence", [{"died_ah": 900}, {"author": "al-Jahiz"}, {"author": {"id": "author:al-jahiz", "name": "x"}}]
)
def test_evidence_against_a_candidate_prevents_a_match(client, evidence):
    assert matched(client, "Zad al-Ma'ad", "book", author=" ", died_ah="") == ["book:zad-al-maad"]
    assert matched(client, "Zad al-Ma'ad", "book", **evidence) == []


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"query": "x" * 501}, "over the limit"),
        ({"query": 5}, "as text"),
        ({"query": "Ihya", "type": "Q5"}, "Unknown type"),
        ({"query": "Ihya", "type_strict": "most"}, "type_strict"),
        ({"type": "book"}, "needs a name"),
        ({"query": "Ihya", "limit": "3"}, "limit"),
        ({"query": "Ihya", "limit": float("nan")}, "limit"),
        ({"query": "Ihya", "properties": [{"pid": "colour", "v": "red"}]}, "as evidence"),
        ({"query": "Ihya", "properties": [{"pid": "wikidata", "v": "viaf:1"}]}, "not a Wikidata id"),
        ({"query": "Ihya", "properties": [{"pid": "name_en", "v": {"id": "x"}}]}, "text or a number"),
        ({"query": "Ihya", "properties": [{"pid": "genres", "v": "Qwerty"}]}, "not surely one genre"),
        ({"properties": [{"pid": "died_ah", "v": 505}, {"pid": "died", "v": "900 AH"}]}, "one death year"),
        ({"query": "Ihya", "properties": [{"pid": "author", "v": 505}]}, "a name or an id"),
        ({"query": "Ihya", "properties": [{"pid": "author", "v": {"id": "author:nobody"}}]}, "Nothing has"),
        ({"properties": [{"pid": "died_ah", "v": "long ago"}]}, "not a year"),
        ({"query": "Ihya", "properties": [{"pid": "died_ah", "v": [505, 900]}]}, "one death year"),
        ("Ihya", "mapping"),
    ],
)
def test_a_bad_row_says_why_and_spoils_no_other(client, row, cause):
    reply = client.post(
        "/reconcile", data={"queries": json.dumps({"bad": row, "good": {"query": "Ihya"}})}
    ).json()
    assert reply["bad"]["result"] == []
    assert cause in reply["bad"]["error"]["message"]
    assert reply["good"]["result"][0]["id"] == IHYA


def test_a_year_before_the_hijra_keeps_its_sign(client, curated):
    (poet,) = matched(client, "Imru al-Qays", "author")
    year = curated.get(poet).died_ah
    assert year < 0
    for given in (year, float(year), str(year), f"{-year} BH"):
        assert matched(client, "Imru al-Qays", "author", died_ah=given) == [poet]
    assert matched(client, "Imru al-Qays", "author", died_ah=-year) == []


@pytest.mark.parametrize("pid", ["died", "died_ah"])
def test_a_row_is_kept_whatever_its_date_says(client, pid):
    for unknown in ("n.d.", "N.D.", "unknown", "?", "-", "#N/A", 0, 99999, ["n.d.", 505]):
        assert matched(client, "Abu Hamid al-Ghazali", "author", **{pid: unknown}) == [GHAZALI]
    answer = ask(client, "Abu Hamid al-Ghazali", properties=[{"pid": pid, "v": "long ago"}])
    assert (answer["result"][0]["id"], answer["status"]) == (GHAZALI, "uncertain")
    assert "long ago" in answer["message"]


def test_a_bare_year_is_ah_only_in_died_ah(client):
    assert matched(client, "al-Ghazali", "author", died=1111) == [GHAZALI]
    assert GHAZALI not in matched(client, "al-Ghazali", "author", died_ah=1111)


def test_several_types(client):
    def types(query, *wanted, **more):
        return {found["type"][0]["id"] for found in ask(client, query, type=wanted, **more)["result"]}

    assert matched(client, "Ihya Ulum al-Din", ["author", "book"]) == [IHYA]
    assert matched(client, "Abu Hamid al-Ghazali", ["author", "book"]) == [GHAZALI]
    assert "genre" in types("Tafsir", "book", "genre") - types("Tafsir", "author", "book")
    assert types("Ihya Ulum al-Din", "author", "book", type_strict="all") == set()


def values_of(client, id):
    """Each property's values, as OpenRefine would put them in cells."""
    row = client.post("/reconcile", data={"extend": extension([id], PROPERTIES)}).json()["rows"][id]
    return {pid: [cell.get("str") or cell.get("int") or cell for cell in row[pid]] for pid in row if row[pid]}


@pytest.mark.parametrize("pid", PROPERTIES)
def test_every_suggested_property_finds_its_record_alone_and_beside_the_name(client, pid):
    id, values = next(
        (id, values[pid])
        for id in (GHAZALI, "author:al-nawawi", "author:ibn-khaldun", IHYA)
        if pid in (values := values_of(client, id))
    )
    type, (name,) = id.partition(":")[0], values_of(client, id)["name_ar"]
    assert matched(client, name, type, **{pid: values}) == [id]
    alone = ask(client, None, type=type, limit=50, properties=[{"pid": pid, "v": values}])["result"]
    assert id in [found["id"] for found in alone]
    is_shared = pid in ("died_ah", "died", "author", "genres")
    assert [found["id"] for found in alone if found["match"]] == ([] if is_shared else [id])


def test_an_id_or_another_name_tells_namesakes_apart(client):
    razi = "author:fakhr-al-din-al-razi"
    values = values_of(client, razi)
    for pid in ("wikidata", "openiti", "shamela", "catalog_ids", "name_en"):
        assert matched(client, "al-Razi", "author", **{pid: values[pid]}) == [razi]
    assert matched(client, "al-Razi", "author", shamela=float(values["shamela"][0])) == [razi]


@pytest.mark.parametrize(
    "evidence",
    [{"wikidata": "Q1"}, {"openiti": "0676Nawawi"}, {"catalog_ids": "unheld"}, {"name_ar": "ابن خلدون"}],
)
def test_an_id_or_a_name_of_someone_else_prevents_a_match(client, evidence):
    assert matched(client, "Abu Hamid al-Ghazali", "author", **evidence) == []


def test_a_genre_limits_a_title(client):
    assert matched(client, "Sahih Muslim", "book", genres="genre:tafsir") == []
    assert matched(client, "Tafsir al-Tabari", "book", genres="التفسير") != []


def test_properties_alone_list_what_fits_them_all(client, curated):
    properties = [{"pid": "author", "v": "Ibn Kathir"}, {"pid": "genres", "v": "genre:tafsir"}]
    books = [curated.get(found["id"]) for found in ask(client, None, properties=properties)["result"]]
    assert books and {book.author.id for book in books} == {"author:ibn-kathir"}
    assert len(books) < len(ask(client, None, limit=50, properties=properties[:1])["result"])
    assert ask(client, None, properties=[*properties, {"pid": "died_ah", "v": 505}])["status"] == "no_match"


def test_the_identifier_space_is_the_same_on_any_host(client):
    manifests = [client.get("/reconcile", headers={"Host": host}).json() for host in ("a.test", "b.test:81")]
    assert len({(manifest["identifierSpace"], manifest["schemaSpace"]) for manifest in manifests}) == 1
    assert manifests[1]["view"]["url"].startswith("http://b.test:81/")


def test_limit(client):
    assert [len(ask(client, "al-Razi", limit=limit)["result"]) for limit in (1, 3, 0)] == [1, 3, 5]


def test_data_extension(client):
    wanted = extension([GHAZALI, IHYA, "author:nobody"], ["died_ah", "author", "openiti"])
    reply = client.post("/reconcile", data={"extend": wanted}).json()
    assert reply["rows"][GHAZALI] == {
        "died_ah": [{"int": 505}],
        "author": [],
        "openiti": [{"str": "0505Ghazali"}],
    }
    assert reply["rows"][IHYA]["author"][0]["id"] == GHAZALI
    assert reply["rows"][IHYA]["died_ah"] == [{"int": 505}]
    assert reply["meta"][1]["type"]["id"] == "author"
    assert (reply["unknown"], reply["rows"]["author:nobody"]["died_ah"]) == (["author:nobody"], [])


def test_suggestions_and_proposals(client):
    def ids(path, key="result", **fields):
        return [item["id"] for item in client.get(f"/reconcile/{path}", params=fields).json()[key]]

    assert ids("suggest/entity", prefix="Ghazali", type="author")[0] == GHAZALI
    assert ids("suggest/entity", prefix="Razi", cursor=1)[0] == ids("suggest/entity", prefix="Razi")[1]
    for half in ("Ghaz", "الغزا", "Abu Hamid al-Gha"):
        assert ids("suggest/entity", prefix=half, type="author")[0] == GHAZALI
    assert ids("suggest/entity", prefix="Ihya Ul", type="book")[0] == IHYA
    assert ids("suggest/entity", prefix=IHYA.upper()) == [IHYA]
    assert ids("suggest/entity", prefix="book:ih") == []
    assert ids("suggest/type", prefix="Bo") == ["book"]
    assert ids("suggest/property", prefix="wiki") == ["wikidata"]
    assert ids("properties", "properties", type="genre", limit=2) == ["name_ar", "name_en"]


@pytest.mark.parametrize(
    ("request_", "status", "cause"),
    [
        ({"data": {"queries": "{"}}, 400, "not valid JSON"),
        ({"data": {"queries": "[" * 50_000}}, 400, "not valid JSON"),
        ({"data": {"queries": "[]"}}, 400, "must be an object"),
        ({"data": {"querys": "{}"}}, 400, "neither"),
        ({"json": {"queries": {}}}, 400, "must be a form"),
        ({"data": {"extend": "{}"}}, 400, "must be like"),
        ({"data": {"extend": extension([IHYA], ["colour"])}}, 400, "Unknown property"),
        ({"params": {"callback": "f(1)"}}, 400, "name of a function"),
        ({"data": {"queries": json.dumps({n: {} for n in range(101)})}}, 413, "limit of 100"),
        ({"data": {"extend": extension([IHYA] * 1001, ["died"])}}, 413, "limit of 1000"),
        ({"data": {"queries": "x" * LARGEST_BODY}}, 413, "bytes"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, request_, status, cause):
    reply = client.post("/reconcile", **request_)
    assert reply.status_code == status
    assert cause in reply.json()["error"]["message"]


def test_jsonp(client):
    reply = client.get("/reconcile/suggest/type", params={"prefix": "book", "callback": "jQuery1_2"})
    assert reply.text == '/**/jQuery1_2({"result":[{"id":"book","name":"Book"}]})'


def test_the_manifests_addresses_work_under_a_prefix(curated):
    client = TestClient(Starlette(routes=[Mount("/names", routes=routes(curated))]))
    manifest = client.get("/names/reconcile").json()
    assert manifest["view"]["url"] == "http://testserver/names/id/{{id}}"
    for service in (*manifest["suggest"].values(), manifest["extend"]["propose_properties"]):
        assert client.get(service["service_url"] + service["service_path"]).status_code == 200
    assert "d. 505 AH" in client.get(manifest["preview"]["url"].replace("{{id}}", GHAZALI)).text


def test_previews_show_text_as_text(tmp_path):
    tables, _ = Folder(tmp_path / "tables").load()
    catalog = {
        "cats": {"1": {"id": 1, "name": "عام"}},
        "authors": {"90001": {"id": 90001, "name": "<i>فلان</i>", "death": 1400}},
        "books": {"900001": {"id": 900001, "name": "<u>عنوان</u> & {body}", "author_id": 90001, "cat_id": 1}},
    }
    (tmp_path / "data-v3.json").write_text(json.dumps(catalog))
    compile_tables(tables, tmp_path / "db.sqlite", read_catalog(tmp_path / "data-v3.json"))
    client = TestClient(Starlette(routes=routes(Resolver.open(tmp_path / "db.sqlite"))))
    page = client.get("/reconcile/preview", params={"id": "book:shamela-900001"}).text
    assert "&lt;u&gt;" in page and "&lt;i&gt;" in page
    assert "<u>" not in page and "<i>" not in page
    missing = client.get("/reconcile/preview", params={"id": "book:<u>"})
    assert missing.status_code == 404
    assert "book:&lt;u&gt;" in missing.text
