"""`--base-path`, behind a real nginx that is set up as the manual says."""

import re
from html.parser import HTMLParser

import httpx
import pytest
from click.testing import CliRunner

from shuhra.interfaces.cli import main
from tests.helpers.operating import nginx, operating
from tests.helpers.served import build_library

STARTS = [
    *("", "search?q=Ibn+Zaytun", "search?q=author:old-elder", "search", "-/suggestions?q=Zay", "?lang=ar"),
    *("id/book:qindil", "author/nobody", "nothing", "favicon.ico", "authors/", "api/", "shuhra"),
    *("shuhra/authors?_facet=prominence", "shuhra/names", "shuhra/books/book~3Aqindil", "-/versions"),
    *("shuhra?sql=select+*+from+books+limit+2", "reconcile/preview?id=author:elder"),
    "shuhra/books?_filter_column=id&_filter_op=exact&_filter_value=book:qindil",
]
MISSING = ("author/nobody", "nothing")


# The second prefix is also the name of the database in the tables' addresses.
@pytest.fixture(scope="module", params=["/library/names", "/shuhra"])
def site(request, repo, tmp_path_factory):
    """A client of the proxy, whose base is the prefix."""
    folder, prefix = tmp_path_factory.mktemp("proxy"), request.param
    manual = (repo / "docs" / "operating.md").read_text(encoding="utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1].replace("/names", prefix)
    with operating("serve", "--db", build_library(folder), "--base-path", f"{prefix}/") as server:
        assert server.url.path == f"{prefix}/"
        assert server.http.get(server.url.join("/api/health")).status_code == 200
        with (
            nginx(folder, location.replace("8001", str(server.url.port))) as proxy,
            httpx.Client(base_url=f"{proxy}{prefix}/", trust_env=False, follow_redirects=True) as client,
        ):
            client.timeout = 60
            yield client


def links_of(page):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.extend(
        value for name, value in attributes if name in ("href", "src", "action") and value
    )
    parser.feed(page.text if "html" in page.headers.get("content-type", "") else "")
    found += re.findall(r"url\(['\"]?([^)'\"]+)", page.text) if page.url.path.endswith(".css") else []
    links = [page.url.join(link).copy_with(fragment=None) for link in found]
    return [link for link in links if link.host == page.url.host]


def kind_of(url, base):
    """Links that differ only in a record's id or a parameter's value are of one kind."""
    path = re.sub(r"\b(author|book|genre)(/|:|~3A).*", r"\1", url.path.removeprefix(base.path))
    return re.sub(r"^shuhra/(?!books)\w+", "table", path), *sorted(
        key for key in url.params if key[0] == "_"
    )[:1]


def test_every_kind_of_link_and_redirect_stays_behind_the_prefix(site):
    base = site.base_url
    waiting = [(site.build_request("GET", start).url, "the start") for start in STARTS]
    seen, broken = set(), []
    for url, source in waiting:
        page = site.get(url) if str(url).startswith(str(base)) else None
        if page is None or page.status_code != (404 if url.path.endswith(MISSING) else 200):
            broken.append(f"{url}, from {source}")
            continue
        for link in links_of(page):
            if (kind := kind_of(link, base)) not in seen:
                seen.add(kind)
                waiting.append((link, url))
    assert broken == []
    assert {"author", "book", "genre", "queue", "shuhra/books.csv"} <= {path for path, *_ in seen}


def test_the_api_and_its_description(site):
    assert site.post("api/resolve", json={"query": "Avenzaitun"}).json()["status"] == "match"
    assert site.get("api/get?id=author:nobody").status_code == 404
    assert site.get("api/openapi.json").json()["servers"] == [{"url": site.base_url.path.rstrip("/")}]
    assert site.get(str(site.base_url).rstrip("/")).status_code == 200
    assert site.get("shuhra/authors.json?_size=1").json()["next_url"].startswith(f"{site.base_url}shuhra/a")


def test_the_reconciliation_manifest_gives_the_proxys_addresses(site):
    manifest = site.get("reconcile").json()
    urls = [manifest[key]["url"].replace("{{id}}", "author:elder") for key in ("view", "preview")]
    urls += [service["service_url"] + service["service_path"] for service in manifest["suggest"].values()]
    assert all(url.startswith(str(site.base_url)) and site.get(url).status_code == 200 for url in urls)


@pytest.mark.parametrize("path", ["https://example.org/names", "/a b", "/a/../b", "/a//b", "/a?b", "/أسماء"])
def test_a_bad_prefix_is_refused(path):
    done = CliRunner().invoke(main, ["serve", "--port", "0", "--base-path", path])
    assert done.exit_code == 2 and "such as /names" in done.output
