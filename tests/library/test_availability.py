import gc
import pickle
import threading

import pytest

from shuhra import QueryError, Resolver
from tests.helpers import services
from tests.helpers.services import BIDAYA, RUSHD, eventually

small_db = services.small_db


def indexed(resolver):
    return [edition.indexed for edition in resolver.resolve("Bidayat al-Mujtahid").candidates[0].editions]


def test_without_a_source_nothing_is_known(small_db):
    resolver = Resolver.open(small_db)
    assert (indexed(resolver), resolver.availability().state) == ([None, None], "not_configured")


@pytest.mark.parametrize(
    "content",
    [
        *(b"2\n3\n", b"\xef\xbb\xbf2\r\n\r\n 3 \r\n", "2\n3".encode("utf-16"), b'[2, "3"]', b"2,3"),
        *(b"2.0\n3.00", b'"2"\r\n"3.0"\r\n""', b"'2', '3'", b'[2.0, "3.0"]'),
    ],
)
def test_a_file_is_read_as_people_save_it(small_db, tmp_path, content):
    (tmp_path / "ids").write_bytes(content)
    resolver = pickle.loads(pickle.dumps(Resolver.open(small_db, indexed=tmp_path / "ids")))
    assert indexed(resolver) == [False, True]
    assert resolver.availability().to_dict() == {"state": "ok", "indexed": 2, "unknown_ids": []}


@pytest.mark.parametrize("content", [b"", b" \r\n\n", b"\xef\xbb\xbf", b'""\n,'])
def test_an_empty_file_is_a_failed_reading(small_db, tmp_path, caplog, content):
    (tmp_path / "ids").write_bytes(content)
    resolver = Resolver.open(small_db, indexed=tmp_path / "ids")
    assert (indexed(resolver), resolver.availability().state) == ([None, None], "failed")
    assert resolver.scope({"authors": [RUSHD]}).catalog_ids == ["1"]
    assert "is empty" in caplog.text


def test_an_empty_array_says_that_nothing_is_indexed(small_db, tmp_path):
    (tmp_path / "ids").write_text("[]")
    assert indexed(Resolver.open(small_db, indexed=tmp_path / "ids")) == [False, False]


def test_every_call_tells_what_is_indexed(small_db):
    resolver = Resolver.open(small_db, indexed=lambda: ["2"])
    assert [edition["indexed"] for edition in resolver.get(BIDAYA).editions] == [False, True]
    (mention,) = resolver.mentions("What does Bidayat al-Mujtahid say about fasting?")
    assert [edition.indexed for edition in mention.candidates[0].editions] == [False, True]
    assert "edition 2 is" in mention.message
    assert "No edition of it is indexed" in resolver.resolve("al-Mustasfa").message


def test_ids_that_the_catalogue_lacks_are_reported(small_db, caplog):
    resolver = Resolver.open(small_db, indexed=lambda: [1, 404])
    assert resolver.availability().unknown_ids == ("404",)
    assert "'404'" in caplog.text


@pytest.mark.parametrize("reply", ["12", None, [None], [1.5], [{"id": 1}], {"ids": [1]}])
def test_a_reply_of_the_wrong_shape_is_a_failure_and_not_an_empty_index(small_db, caplog, reply):
    assert indexed(Resolver.open(small_db, indexed=lambda: reply)) == [None, None]
    assert "Can't read the indexed ids" in caplog.text


def test_a_source_that_fails_gives_null_until_it_recovers(small_db, tmp_path, caplog):
    path = tmp_path / "ids"
    path.write_text("1")
    resolver = Resolver.open(small_db, indexed=path, refresh=0.05)
    eventually(lambda: indexed(resolver) == [True, False])
    path.unlink()
    eventually(lambda: "FileNotFoundError" in caplog.text)
    assert indexed(resolver) == [None, None]
    assert resolver.scope({"authors": [RUSHD]}).catalog_ids == ["1"]
    path.write_text("2")
    eventually(lambda: indexed(resolver) == [False, True])


def test_lookups_go_on_while_the_source_hangs(small_db, caplog):
    flowing = threading.Event()

    def source():
        flowing.wait(60)
        return [1]

    resolver = Resolver.open(small_db, indexed=source, refresh=0.2)
    for _ in ("hanging from the start", "hanging later"):
        eventually(lambda: "no answer in" in caplog.text)
        assert (indexed(resolver), resolver.availability().state) == ([None, None], "failed")
        flowing.set()
        eventually(lambda: indexed(resolver) == [True, False])
        caplog.clear()
        flowing.clear()
    flowing.set()


def test_refreshing_stops_with_the_resolver(small_db):
    before = set(threading.enumerate())
    resolver = Resolver.open(small_db, indexed=list)
    started = set(threading.enumerate()) - before
    del resolver
    gc.collect()
    assert started
    eventually(lambda: not any(thread.is_alive() for thread in started))


@pytest.mark.parametrize("options", [{"indexed": [1, 2]}, {"indexed": list, "refresh": 0}])
def test_bad_options_are_refused(small_db, options):
    with pytest.raises(QueryError, match="must be"):
        Resolver.open(small_db, **options)
