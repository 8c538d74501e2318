import json
import multiprocessing
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import shuhra
from shuhra import ArtifactError, QueryError, Resolver, UnknownIdError
from tests.helpers import services
from tests.helpers.services import BIDAYA, GHAZALI, MUSTASFA, NOT_HELD, RUSHD, UNDATED, build_small

small_db, small = services.small_db, services.small


def test_a_book_has_its_author_editions_and_relations(small):
    book = json.loads(json.dumps(small.get(BIDAYA).to_dict()))
    assert (book["author"]["id"], book["author"]["died_ah"]) == (RUSHD, 595)
    assert [(e["catalog_id"], e["canonical"], e["indexed"]) for e in book["editions"]] == [
        ("1", True, None),
        ("2", False, None),
    ]
    assert [(b["kind"], b["id"], b["in_catalog"]) for b in small.get(MUSTASFA).derivatives] == [
        ("abridgement-of", NOT_HELD, False)
    ]
    assert small.get(NOT_HELD).catalog_ids == []


def test_an_author_has_his_names_and_books(small):
    author = small.get(RUSHD)
    assert {"text": "Averroes", "kind": "exonym"} in author.names
    assert [book["id"] for book in author.books] == [BIDAYA, NOT_HELD]
    assert (author.ids["shamela"], author.review["status"]) == ("336", "model-labelled")


def test_a_row_with_no_record_has_nothing_invented(small):
    row = small.get(UNDATED)
    assert (row.name.en, row.died_ah, row.living, row.review) == (None, None, None, None)


@pytest.mark.parametrize("id", [" AUTHOR:Al-Ghazali ", "author:algazel", "Author:Shamela-41"])
def test_former_ids_and_row_ids_resolve_in_any_case(small, id):
    assert small.get(id).id == GHAZALI


@pytest.mark.parametrize(
    ("id", "code"),
    [
        *((number, "bare_number") for number in (505, "505", "٥٠٥", "author:505", 505.0)),
        *((text, "not_an_id") for text in ("al-ghazali", "", None, "person:x", ["author:al-ghazali"])),
        ("author:nobody", "unknown_id"),
    ],
)
def test_what_is_no_id_is_refused_with_a_remedy(small, id, code):
    with pytest.raises(QueryError) as raised:
        small.get(id)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, isinstance(error, UnknownIdError)) == (code, code == "unknown_id")
    assert "resolve" in error.remedy and str(error) == f"{error.message} {error.remedy}"


def test_a_result_can_be_changed_without_changing_the_next(small):
    small.get(BIDAYA).catalog_ids.clear()
    assert small.get(BIDAYA).catalog_ids == ["1", "2"]


def test_a_resolver_outlives_a_rebuild_and_its_pickle_does_not(tmp_path):
    resolver = Resolver.open(build_small(tmp_path))
    pickled = pickle.dumps(resolver)
    assert pickle.loads(pickled).get(MUSTASFA).catalog_ids == ["3"]
    assert Resolver.open(build_small(tmp_path, without_book=3)).get(MUSTASFA).catalog_ids == []
    assert resolver.get(MUSTASFA).catalog_ids == ["3"]
    with pytest.raises(ArtifactError) as raised:
        pickle.loads(pickled)
    assert raised.value.code == "artifact_changed"


def test_a_file_overwritten_in_place_is_never_mixed_with_the_old_one(tmp_path, small_db):
    path = build_small(tmp_path, without_book=3)
    touched, overwritten = Resolver.open(path), Resolver.open(path)
    path.touch()
    assert touched.get(MUSTASFA).catalog_ids == []
    shutil.copyfile(small_db, path)
    assert overwritten.resolve("Averroes").status == "match"
    with pytest.raises(ArtifactError, match="overwritten in place"):
        overwritten.get(MUSTASFA)


def test_threads_may_race_for_the_first_record(small_db):
    resolver = Resolver.open(small_db)
    with ThreadPoolExecutor(8) as pool:
        assert {record.id for record in pool.map(resolver.get, [BIDAYA] * 32)} == {BIDAYA}


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_forked_child_reads_records_and_refreshes_the_indexed_ids(small_db, tmp_path):
    (tmp_path / "ids").write_text("1")
    plain, watched = Resolver.open(small_db), Resolver.open(small_db, indexed=tmp_path / "ids", refresh=0.05)

    def child():
        assert plain.get(BIDAYA).id == BIDAYA
        (tmp_path / "ids").write_text("1\n2")
        services.eventually(lambda: watched.availability().indexed == 2)

    process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
    process.start()
    process.join(30)
    assert (process.exitcode, plain.get(BIDAYA).id) == (0, BIDAYA)


def test_resolving_loads_nothing_heavy(small_db):
    code = "import sys, shuhra; shuhra.Resolver.open(sys.argv[1]).resolve('Averroes'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code, small_db], text=True).split())
    assert "shuhra.resolver.search" in loaded
    assert not loaded & {"pydantic", "yaml", "convertdate", "starlette", "shuhra.library.holdings"}


def test_every_export_is_in_the_manual(repo):
    page = (repo / "docs" / "python.md").read_text(encoding="utf-8")
    for name in shuhra.__all__:
        assert getattr(shuhra, name).__name__ == name and f"`{name}" in page
    for method in (name for name in vars(Resolver) if not name.startswith("_")):
        assert f"`{method}" in page or f".{method}(" in page
