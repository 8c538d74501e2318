import httpx
import pytest

from tests.helpers.served import REPO, build_library, serving


def _record(id, ar, en, **fields):
    name = {"ar": ar, "en": en, "translit": fields.pop("translit", en)}
    return {"id": id, "name": name, "prominence": 3, "review": {"status": "model-labelled"}} | fields


#: A title, a student, a doubted book, a genre within another, and a group.
MORE = {
    "honorifics/titles.yaml": [{"kind": "title", "ar": ["الإمام"]}],
    "aliases/sources.yaml": [
        {"id": "tabaqat", "name": {"ar": "الطبقات", "en": "The Classes"}, "cited_by": "volume/page"}
    ],
    "aliases/authors/pupil.yaml": _record(
        "pupil",
        "سهل الوراق",
        "Sahl al-Warraq",
        translit="Sahl al-Warrāq",
        died=640,
        teachers=["elder"],
        theology="ashari",
        fields=["jurist"],
        sources=[{"work": "tabaqat", "at": "2/14", "for": ["name"], "says": {"died": "alive in 630"}}],
    ),
    "aliases/books/pupil.yaml": [
        _record(
            "mizan",
            "إحكام الميزان",
            "Ihkam al-Mizan",
            prominence=4,
            genres=["morphology"],
            co_authors=["elder"],
            language="fa",
            attribution="disputed",
            attribution_note="Some give it to his teacher.",
            attributed_to=["younger"],
            role="compiler",
            editions=[
                {
                    "editor": "سالم النجار",
                    "publisher": "دار الفنار",
                    "place": "بيروت",
                    "year": "1419/1998",
                    "volumes": 2,
                }
            ],
            sources=[{"work": "tabaqat", "at": "2/15", "for": ["author"]}],
            translations=[{"language": "fr", "title": "La Balance"}],
        )
    ],
    "genres/morphology.yaml": _record(
        "morphology", "الصرف", "Morphology", translit="al-Ṣarf", within="grammar"
    ),
    "genres/groups/two-zaytuns.yaml": _record(
        "two-zaytuns", "الزيتونان", "The Two Zaytuns", members={"authors": ["younger", "elder"]}
    ),
}


@pytest.fixture(scope="package")
def db(tmp_path_factory):
    return build_library(tmp_path_factory.mktemp("library"), more=MORE)


@pytest.fixture(scope="package")
def site(db):
    """One server for all of the site's tests."""
    indexed = db.with_name("indexed.txt")
    indexed.write_text("12\n")
    with serving(db, "--repo-url", f"{REPO}.git", "--indexed", indexed) as client:
        yield client


@pytest.fixture
def reader(site):
    """A client with cookies of its own."""
    with httpx.Client(base_url=site.base_url, trust_env=False, timeout=30) as client:
        yield client
