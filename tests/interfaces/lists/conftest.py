import pytest

from tests.helpers.lists import Matcher, small_artifact


@pytest.fixture(scope="package")
def db(tmp_path_factory):
    return small_artifact(tmp_path_factory.mktemp("tables"))


@pytest.fixture
def match(db, tmp_path):
    return Matcher(db, tmp_path)
