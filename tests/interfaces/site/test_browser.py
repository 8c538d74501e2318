"""The site in Chromium."""

import csv
import json
import shutil
from urllib.parse import parse_qsl, urlsplit

import pytest
import yaml

from tests.helpers.served import MARKUP, PAGES, REPO, build_library, serving

playwright = pytest.importorskip("playwright.sync_api", reason="the browser tests need playwright")
expect = playwright.expect

LIST = "/read?text=Qindil al-Musafir%0Aابن زيتون"


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("the browser tests need chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=["--disable-back-forward-cache"])


@pytest.fixture(scope="module")
def address(site):
    return str(site.base_url)


@pytest.fixture
def page(browser, address):
    """A page that must raise no error and ask nothing of any other site."""
    faults = []
    with browser.new_context(base_url=address) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on(
            "console",
            lambda said: (
                said.type == "error" and said.location["url"] != page.url and faults.append(said.text)
            ),
        )
        page.on("request", lambda sent: sent.url.startswith((address, "data:")) or faults.append(sent.url))
        yield page
    assert faults == []


@pytest.mark.parametrize("javascript", [True, False])
def test_from_search_to_book_to_author(browser, address, javascript):
    with browser.new_context(base_url=address, java_script_enabled=javascript) as context:
        page = context.new_page()
        page.goto("/")
        box = page.get_by_label("An author, a title or a subject")
        box.fill("Qindil al-Musafir")
        box.press("Enter")
        expect(page.locator("h1")).to_have_text("Match")
        page.locator(".candidate h2 a").first.click()
        expect(page.locator("h1")).to_contain_text("قنديل المسافر")
        expect(page.locator(".canonical")).to_contain_text("Shamela 12")
        page.locator(".byline").get_by_role("link").click()
        expect(page).to_have_url("/author/elder")
        expect(page.locator(".byline")).to_have_text("d. 596 AH / 1199–1200 CE")


def test_suggestions_by_keyboard(page):
    page.goto("/")
    box, options = page.get_by_role("combobox"), page.get_by_role("option")
    box.press_sequentially("Ibn Zaytun")
    expect(options.nth(1)).to_contain_text("d. about 700 AH")
    expect(box).to_have_attribute("aria-expanded", "true")
    box.press("Escape")
    expect(box).to_have_attribute("aria-expanded", "false")
    expect(box).to_have_value("Ibn Zaytun")
    box.press("ArrowDown")
    expect(options.first).to_be_visible()
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "ArrowDown"):
        box.press(key)
    expect(box).to_have_attribute("aria-activedescendant", options.nth(1).get_attribute("id"))
    expect(page.get_by_role("option", selected=True)).to_have_count(1)
    box.press("Enter")
    expect(page).to_have_url("/author/younger")


def test_suggestions_by_pointer_on_datasettes_pages(page):
    page.goto("/shuhra")
    page.get_by_role("combobox").fill("قنديل المس")
    page.get_by_role("option").first.click()
    expect(page).to_have_url("/book/qindil")


def test_the_first_tab_skips_to_the_content(page):
    page.goto("/genres")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_attribute("href", "/genre/grammar")


def is_only_text(page):
    return page.locator("img, body script:text('window.ran')").count() == 0 and not page.evaluate(
        "window.ran"
    )


@pytest.mark.parametrize(
    "path",
    [
        "/book/marked",
        "/book/shamela-13",
        "/author/elder",
        "/search?q=Zanbil+al-Hattab",
        "/read?text=Zanbil+al-Hattab&kind=list",
        "/shuhra/books?id=book:marked",
        "/shuhra/editions?catalog_id=13",
        "/shuhra/book_genres?book_id=book:shamela-13",
        "/shuhra?sql=select+label+from+editions",
    ],
)
def test_markup_in_a_label_stays_text(page, path):
    page.goto(path)
    expect(page.locator("main")).to_contain_text("<img src=x")
    assert is_only_text(page)


def test_markup_in_a_query_or_a_suggestion_stays_text(page):
    page.goto("/")
    box = page.get_by_role("combobox")
    box.fill("Zanbil al-Hattab")
    expect(page.get_by_role("option").first).to_contain_text(MARKUP)
    assert is_only_text(page)
    query = f'"></title>{MARKUP}'
    box.fill(query)
    box.press("Enter")
    expect(page.locator(".verdict")).to_be_visible()
    expect(box).to_have_value(query)
    assert is_only_text(page)


#: The texts with Arabic letters that aren't set right to left.
MISDIRECTED = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        const style = getComputedStyle(parentElement);
        const isSet = style.direction === "rtl" && parentElement.closest("[lang=ar]");
        if (parentElement.matches("textarea[dir=auto]")) continue;
        if (/[\\u0621-\\u064a]/.test(data) && !isSet) found.push(data);
    }
    return found;
}"""


#: What can be pressed and is smaller than a fingertip.
SMALL = """() => [...document.querySelectorAll("a, button, summary, select, input")]
    .filter((each) => !each.matches(".skip, [type=checkbox], article a"))
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML)"""


@pytest.mark.parametrize(("language", "direction"), [("en", "ltr"), ("ar", "rtl")])
def test_each_page_fits_a_phone_and_its_finger(page, language, direction):
    page.set_viewport_size({"width": 340, "height": 700})
    page.goto(f"/?lang={language}")
    for path in [*PAGES, "/books?century=7&school=shafii", "/read", "/read?text=قنديل المسافر، 2/141", LIST]:
        page.goto(path)
        assert page.evaluate("getComputedStyle(document.body).direction") == direction, path
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, path
        assert page.evaluate(MISDIRECTED) == [], path
        assert page.evaluate(SMALL) == [], path
    page.goto("/book/qindil")
    expect(page.locator(".standing .state")).to_be_in_viewport()


def test_the_site_follows_the_browser_until_the_reader_chooses(browser, address):
    with browser.new_context(base_url=address, locale="ar-EG") as context:
        page = context.new_page()
        page.goto("/books?school=maliki")
        expect(page.locator("#books .facts").first).to_contain_text("ابن زيتون الكبير ت 596 هـ")
        page.get_by_role("link", name="English").click()
        expect(page.locator(".chosen-values")).to_contain_text("Maliki")
        page.locator("#books .pair").first.click()
        expect(page.locator(".byline")).to_contain_text("Ibn Zaytun al-Kabir d. 596 AH")


def test_back_keeps_what_was_typed(page):
    page.goto("/")
    page.evaluate("window.isCached = true")
    page.get_by_role("combobox").press_sequentially("Ibn Zay")
    page.get_by_role("option").first.click()
    expect(page).to_have_url("/author/elder")
    page.go_back()
    expect(page.get_by_role("combobox")).to_have_value("Ibn Zay")
    assert not page.evaluate("window.isCached")


@pytest.fixture(params=["en", "ar"])
def plain(request, browser, address):
    """A page with no JavaScript, in each language."""
    with browser.new_context(base_url=address, java_script_enabled=False, locale=request.param) as context:
        yield context.new_page()


def downloaded(page, link):
    with page.expect_download() as download:
        link.click()
    return download.value.path().read_text(encoding="utf-8-sig")


def test_a_list_is_narrowed_by_keyboard_and_by_its_chart_and_exported(plain):
    plain.goto("/books")
    plain.locator("#by-region summary").press("Enter")
    for region in ("syria", "andalus"):
        plain.locator(f"[name=region][value={region}]").press("Space")
    plain.locator(".facets button").press("Enter")
    expect(plain.locator("#books h2")).to_contain_text("33")
    expect(plain.locator(".left-out")).to_contain_text("35")
    plain.locator(".columns a").nth(6).click()
    expect(plain.locator("#books h2")).to_contain_text("31")
    assert len(downloaded(plain, plain.get_by_role("link", name="CSV")).splitlines()) == 32
    plain.locator(".columns [aria-current] a").click()
    expect(plain.locator("#books h2")).to_contain_text("33")


def test_a_footnote_goes_from_the_search_box_to_a_bibliography(plain):
    plain.goto("/")
    plain.locator("#q").fill("قنديل المسافر، 2/141؛ طراز الديباج، ص 12؛ إحكام الميزان، 1/5.")
    plain.locator("#q").press("Enter")
    expect(plain.locator("#works .pair")).to_have_count(3)
    assert downloaded(plain, plain.get_by_role("link", name="RIS")).count("TY  - BOOK") == 3


def test_a_chosen_file_is_matched_and_downloaded(plain):
    plain.goto("/read")
    titles = {"name": "عناوين.csv", "mimeType": "text/csv", "buffer": "العنوان\nقنديل المسافر\n".encode()}
    plain.locator("[type=file]").set_input_files(titles)
    plain.locator(".read button").click()
    expect(plain.locator("#results h2")).to_have_text("عناوين.csv")
    assert "قنديل المسافر,match,book:qindil" in downloaded(plain, plain.get_by_role("link", name="CSV"))


def test_a_dropped_file_is_read(page):
    page.goto("/read")
    files = page.evaluate_handle("""() => {
        const files = new DataTransfer();
        files.items.add(new File(["See Qindil al-Musafir, 2/141."], "note.txt"));
        return files;
    }""")
    page.dispatch_event("h1", "drop", {"dataTransfer": files})
    expect(page.locator("#works .pair")).to_have_attribute("href", "/book/qindil")


#: The texts whose contrast with what is behind them is under WCAG's 4.5.
FAINT = """() => {
    const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
    const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    const behind = (each) => {
        const colour = channels(getComputedStyle(each).backgroundColor);
        return colour[3] === 0 ? behind(each.parentElement) : colour;
    };
    return [...document.querySelectorAll("body *")]
        .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
        .filter((each) => each.checkVisibility())
        .filter((each) => {
            const ratio = light(channels(getComputedStyle(each).color)) / light(behind(each));
            return Math.max(ratio, 1 / ratio) < 4.5;
        })
        .map((each) => each.outerHTML.slice(0, 100));
}"""


def test_the_dark_scheme_is_dark_and_legible(page):
    page.emulate_media(color_scheme="dark")
    for path in (
        "/book/mizan",
        "/books?century=7",
        LIST,
        "/shuhra/books?_size=2",
        "/shuhra?sql=select+'a',b",
    ):
        page.goto(path)
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(27, 24, 21)"
        assert page.evaluate(FAINT) == [], path


def test_an_edition_is_chosen_and_its_citation_downloaded(plain):
    plain.goto("/book/qindil")
    plain.locator(".imprint a").last.click()
    expect(plain.locator("#cite-book .text")).to_contain_text("الشروق")
    assert "publisher = {{الشروق}}" in downloaded(plain, plain.get_by_role("link", name="BibTeX"))


def test_an_answer_shows_why_and_a_doubted_book_warns_at_once(plain):
    plain.goto("/search?q=Ihkam+al-Mizan")
    plain.locator(".evidence summary").first.press("Enter")
    expect(plain.locator(".evidence .for").first).to_be_visible()
    plain.set_viewport_size({"width": 340, "height": 700})
    plain.goto("/book/mizan")
    expect(plain.locator(".warning strong")).to_be_in_viewport()


def test_a_tables_exports_have_every_row(browser, tmp_path):
    catalog = "id,title,author\n" + "".join(f"{n},جزء {n},فلان\n" for n in range(1, 1101))
    with serving(build_library(tmp_path, own_catalog=catalog)) as site, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site.base_url}shuhra/editions?_sort_desc=label")
        page.get_by_role("link", name="Next page").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="CSV").click()
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            assert sorted(int(row["catalog_id"]) for row in csv.DictReader(file)) == list(range(1, 1101))
        page.get_by_role("link", name="JSON").click()
        assert len({row["catalog_id"] for row in json.loads(page.inner_text("pre"))}) == 1100


@pytest.mark.parametrize(
    ("path", "label", "field", "value"),
    [
        ("/author/elder", "Correct this", "record", "author:elder · ابن زيتون الكبير · Ibn Zaytun al-Kabir"),
        ("/book/qindil?lang=ar", "أكّد صحته", "record", "book:qindil · قنديل المسافر · Qindil al-Musafir"),
        ("/book/shamela-14", "Propose a record", "author", "الوراق البستاني"),
        ("/search?q=Avenzaitun", "Report a wrong answer", "query", "Avenzaitun"),
    ],
)
def test_a_report_fills_in_the_fields_of_its_form(page, repo, path, label, field, value):
    page.goto(path)
    link = page.get_by_role("link", name=label).get_attribute("href")
    given = dict(parse_qsl(urlsplit(link).query))
    form = yaml.safe_load((repo / ".github" / "ISSUE_TEMPLATE" / given.pop("template")).read_bytes())
    assert link.startswith(f"{REPO}/issues/new?") and given.pop("title").startswith(form["title"])
    assert given[field] == value and set(given) <= {part["id"] for part in form["body"]}


def test_a_citation_is_copied(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/book/qindil")
    page.locator("#cite").get_by_role("button", name="Copy").click()
    expect(page.locator("#cite button")).to_have_text("Copied")
    assert "(d. 596 AH / 1199–1200 CE), Qindil al-Musafir. Shuhra" in page.evaluate(
        "navigator.clipboard.readText()"
    )


def test_thirty_commentaries_are_drawn_unbroken_on_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 700})
    page.goto("/book/qindil")
    boxes = page.locator(".family .branch").evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 32
    assert [box["top"] for box in boxes[1:]] == pytest.approx([box["bottom"] for box in boxes[:-1]], abs=0.5)
    assert all(40 < box["height"] < 150 for box in boxes)
