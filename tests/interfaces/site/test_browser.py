"""The site in Chromium."""

import shutil

import pytest

from tests.helpers.served import MARKUP, build_library, serving

playwright = pytest.importorskip("playwright.sync_api", reason="the browser tests need playwright")
expect = playwright.expect

PAGES = [
    "/",
    "/search?q=Ibn+Zaytun",
    "/author/younger",
    "/book/qindil",
    "/book/marked",
    "/genre/grammar",
    "/authors",
    "/genres",
    "/coverage",
    "/queue",
    "/shuhra",
    "/shuhra/books",
    "/shuhra?sql=select+*+from+editions",
]


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("the browser tests need chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with serving(build_library(tmp_path_factory.mktemp("library"))) as client:
        yield str(client.base_url)


@pytest.fixture
def page(browser, address):
    """A page that must raise no error and ask nothing of any other site."""
    faults = []
    with browser.new_context(base_url=address) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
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
        if (/[\\u0621-\\u064a]/.test(data) && !isSet) found.push(data);
    }
    return found;
}"""


@pytest.mark.parametrize("path", PAGES)
def test_each_page_fits_a_phone_and_sets_arabic_right_to_left(page, path):
    page.set_viewport_size({"width": 340, "height": 700})
    page.goto(path)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    assert page.evaluate(MISDIRECTED) == []


def test_thirty_commentaries_are_drawn_unbroken_on_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 700})
    page.goto("/book/qindil")
    boxes = page.locator(".family .branch").evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 32
    assert [box["top"] for box in boxes[1:]] == pytest.approx([box["bottom"] for box in boxes[:-1]], abs=0.5)
    assert all(40 < box["height"] < 150 for box in boxes)
