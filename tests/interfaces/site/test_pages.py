"""What the site's pages say, with no browser and so with no JavaScript."""

import re
from html import unescape

import pytest

from tests.helpers.served import LETTERS, PAGES, REPO, pages_in, serving, text_of


@pytest.mark.parametrize(
    ("query", "status", "shown"),
    [
        ("Avenzaitun", "match", ["Matched Avenzaitun In Europe", "Wrote Qindil al-Musafir"]),
        ("ابن زيتون", "ambiguous", ["d. 596 AH / 1199–1200 CE", "d. about 700 AH / 1300–1301 CE"]),
        ("Tiraz al-Dibaj", "not_in_catalog", ["Gloss on Fayd ba", "Library Not in the catalogue"]),
        ("Avenzaitun d. 900", "uncertain", ["doesn't agree with the date"]),
        ("???", "no_match", ["Nothing fits"]),
    ],
)
def test_search_shows_the_status_and_why(site, query, status, shown):
    html = site.get("/search", params={"q": query}).text
    assert f'class="verdict {status}"' in html
    assert [text for text in shown if text not in text_of(html)] == []
    assert site.get("/api/resolve", params={"q": query}).json()["message"] not in unescape(html)


def test_a_card_says_what_someone_was_known_for(site):
    assert "A grammarian. Date" in (text := text_of(site.get("/search?q=Avenzaitun").text))
    assert "Wrote on Grammar" in text


def test_a_whole_first_word_gives_what_the_suggestions_showed(site):
    for word in ("Qindil", "قنديل", "Fayd"):
        suggested = re.findall('data-page="([^"]+)"', site.get("/-/suggestions", params={"q": word}).text)
        in_sight = site.get("/search", params={"q": word}).text.partition("Less likely candidates")[0]
        assert suggested and set(suggested) <= set(re.findall('class="pair" href="([^"]+)"', in_sight))


def test_half_a_name_gives_its_completions(site):
    html = site.get("/search?q=Ibn+Zay").text
    assert "Names that begin this way" in html
    assert re.findall('class="pair" href="([^"]+)"', html)[:2] == ["/author/elder", "/author/younger"]


def test_a_search_of_one_type_offers_everything(site):
    html = site.get("/search?q=Qindil+al-Musafir&type=author").text
    assert "No author fits" in html and 'href="/search?q=Qindil+al-Musafir">Search everything' in html


@pytest.mark.parametrize(
    ("params", "cause"), [({"q": "a" * 501}, "500"), ({"q": "a", "type": "poem"}, "poem")]
)
def test_a_bad_query_is_explained(site, params, cause):
    response = site.get("/search", params=params)
    assert response.status_code == 400
    assert cause in re.search('<div class="verdict.*?</div>', response.text)[0]


@pytest.mark.parametrize(
    ("params", "pages"),
    [
        ({"q": "qind"}, ["/book/qindil"]),
        ({"q": "qindil mus"}, ["/book/qindil"]),
        ({"q": "ibn zay"}, ["/author/elder", "/author/younger"]),
        ({"q": "مُساف"}, ["/book/qindil"]),
        ({"q": "مرجانة الغ"}, ["/book/shamela-14"]),
        ({"q": "Kindil el-Müsafir"}, ["/book/qindil"]),
        ({"q": "بستا", "type": "author"}, ["/author/shamela-2"]),
        ({"q": "Qindeel ul Mus"}, ["/book/qindil"]),
        ({"q": "Imam Avenz"}, ["/author/elder"]),
        ({"q": "Kindee"}, ["/book/qindil"]),
        ({"q": "??"}, []),
        ({"q": "a" * 501}, []),
    ],
)
def test_suggestions_finish_a_word_and_still_know_other_spellings(site, params, pages):
    response = site.get("/-/suggestions", params=params)
    assert response.status_code == 200
    assert re.findall('data-page="([^"]+)"', response.text) == pages


def test_an_author_page(site):
    html = site.get("/author/elder").text
    assert "d. 596 AH / 1199–1200 CE" in html
    assert "Kunya أبو سهل Known as ابن زيتون In Europe Avenzaitun" in text_of(html, "names")
    assert pages_in(html, "books") == ["/book/qindil", "/book/mizan", "/book/marked"]
    assert pages_in(html, "namesakes") == ["/author/younger"]
    assert "Model-labelled" in html and "<code>aliases/authors/elder.yaml</code>" in html
    assert set(re.findall('href="([^"]+)"', html)) >= {
        f"{REPO}/edit/main/aliases/authors/elder.yaml",
        "https://shamela.ws/author/1",
        "https://github.com/OpenITI/0600AH/tree/master/data/0596IbnZaytun",
        "https://www.wikidata.org/wiki/Q1",
    }
    assert "Checked by A test Against A test's source" in text_of(site.get("/author/younger").text)


def test_an_authors_life_teachers_students_and_citation(site):
    elder, pupil = (site.get(f"/author/{id}").text for id in ("elder", "pupil"))
    life = "Birth about 520 AH / 1126–1127 CE Death 596 AH / 1199–1200 CE"
    assert f"{life} School Maliki Regions al-Andalus Wrote on Grammar" in text_of(elder, "life")
    assert (pages_in(elder, "students"), pages_in(pupil, "teachers")) == (
        ["/author/pupil"],
        ["/author/elder"],
    )
    cited = (
        r"Sahl al-Warrāq \(d\. 640 AH / 1242–1243 CE\)\. Shuhra, version \w{12} \(Model-labelled\)\. (\S+)"
    )
    assert site.get(re.search(cited, text_of(pupil, "cite"))[1]).headers["location"] == "/author/pupil"


def test_a_books_other_authors_language_and_attribution(site):
    text = text_of(site.get("/book/mizan").text)
    facts = ["Attribution disputed", "With Ibn Zaytun al-Kabir", "Language Persian", "(French) La Balance"]
    assert [fact for fact in facts if fact not in text] == []


def test_a_tree_marks_what_the_library_lacks(site):
    root, first = re.findall("<li aria-level.*?</li>", site.get("/book/qindil").text, re.DOTALL)[:2]
    assert "Not in the catalogue" in first and "Not in the catalogue" not in root


def test_a_group_lists_its_members_and_a_genre_those_within_it(site):
    group = site.get("/genre/two-zaytuns").text
    assert pages_in(group, "members") == ["/author/younger", "/author/elder"]
    assert pages_in(group, "books")[0] == "/book/qindil"
    assert "Group: The Two Zaytuns" in text_of(site.get("/author/elder").text)
    assert text_of(site.get("/genre/grammar").text, "narrower").endswith("Morphology")
    assert "Part of Grammar" in text_of(site.get("/genre/morphology").text)
    assert pages_in(site.get("/genres").text, "groups") == ["/genre/two-zaytuns"]


def test_a_book_page_marks_the_canonical_and_the_indexed_edition(site):
    editions = text_of(site.get("/book/qindil").text, "editions")
    assert re.search("Shamela 12 Canonical Indexed .* fullest text. Shamela 11 Not indexed", editions)


def test_a_family_tree_has_every_dependant_under_its_base(site):
    html = site.get("/book/qindil").text
    first, *rest = [f"/book/sharh-{letters}" for letters in LETTERS]
    assert pages_in(html, "family") == ["/book/qindil", first, "/book/gloss", *rest]
    assert re.findall('aria-level="(.)"', html) == ["1", "2", "3", *["2"] * len(rest)]


def test_a_large_family_is_folded_beside_the_book(site):
    html = site.get("/book/gloss").text
    assert pages_in(html, "family") == ["/book/qindil", "/book/sharh-ba", "/book/gloss"]
    assert "29 more works on Qindil al-Musafir" in text_of(html, "family")
    assert 'id="family"' not in site.get("/book/marked").text


def test_a_genre_lists_each_book_once_across_its_pages(site):
    first, second, past = (pages_in(site.get(f"/genre/grammar?page={n}").text, "books") for n in (1, 2, 9))
    assert first[0] == "/book/qindil" and past == second
    assert len(first + second) == len({*first, *second}) == 68


def test_a_row_with_no_record_has_a_page(site):
    html = site.get("/author/shamela-2").text
    assert "الوراق البستاني" in html and "No record" in html and "Propose a record" in html
    assert "Edit the file" not in html


@pytest.mark.parametrize(
    ("path", "target"),
    [
        ("/id/author:elder", "/author/elder"),
        ("/id/Author%3AELDER", "/author/elder"),
        ("/id/author:old-elder", "/author/elder"),
        ("/author/old-elder", "/author/elder"),
        ("/book/shamela-11", "/book/qindil"),
        ("/book/shamela-15", "/book/shamela-14"),
        ("/id/genre:grammar", "/genre/grammar"),
        ("/author/elder/", "/author/elder"),
        ("/search?q=book:qindil", "/book/qindil"),
        ("/search?q=+", "/"),
    ],
)
def test_redirects(site, path, target):
    assert site.get(path).headers["location"] == target


@pytest.mark.parametrize("path", ["/author/nobody", "/book/elder", "/id/596", "/id/%FF%00", "/nowhere"])
def test_an_unknown_address_is_a_404_in_the_sites_frame(site, path):
    response = site.get(path)
    assert response.status_code == 404 and 'role="search"' in response.text


def test_coverage_is_the_share_of_the_catalogue(site):
    html = site.get("/coverage").text
    books = "Books 35 3% with a record"
    assert books in text_of(html, "review") and "No record 34 Records not held 33" in text_of(html, "review")
    assert "Century 6 AH: 1 Model-labelled: 1 6" in text_of(html, "centuries")
    assert "No record: 34 35 1 33 Morphology 0 0 0 1" in text_of(html, "genres")


def test_no_link_within_the_site_is_broken(site):
    starts = [
        "/",
        "/authors",
        "/queue",
        "/genres",
        "/coverage",
        "/book/gloss",
        "/author/elder",
        "/author/pupil",
        "/book/mizan",
        "/search?q=Qindil",
    ]
    links = {link for path in starts for link in re.findall('(?:href|src)="(/[^"]*)"', site.get(path).text)}
    assert len(links) > 30
    assert [link for link in links if site.get(unescape(link)).status_code != 200] == []


def test_every_address_is_under_the_base_path(db):
    with serving(db, "--base-path", "/names") as site:
        html = "".join(site.get(path.removeprefix("/")).text for path in PAGES)
        links = set(re.findall('(?:href|src|action|data-suggest)="(/[^"]*)"', html))
        assert len(links) > 100 and [link for link in links if not re.match("/names/(?!names/)", link)] == []
        assert "/names/id/author:elder" in text_of(site.get("author/elder").text, "cite")
        assert 'data-page="/names/book/qindil"' in site.get("-/suggestions?q=qind").text
        reply = site.get("id/author:elder?lang=ar")
        assert (
            reply.headers["location"] == "/names/author/elder"
            and "Path=/names/" in reply.headers["set-cookie"]
        )


def test_the_projects_own_tables_are_served(curated_db):
    with serving(curated_db) as site:
        assert len(pages_in(site.get("/book/sahih-al-bukhari").text, "family")) > 10
        assert "no catalogue to compare" in site.get("/queue").text
        examples = re.findall(r'href="(/search\?q=[^"]+)"', site.get("/").text)
        assert len(examples) >= 4
        assert not [link for link in examples if "verdict no_match" in site.get(link).text]
