import re
import runpy

from shuhra.interfaces.cli import COMMANDS


def test_the_command_reference_is_current(repo):
    page = (repo / "docs" / "commands.md").read_text(encoding="utf-8")
    assert page == runpy.run_path(repo / "build" / "cli_reference.py")["reference"]()
    assert all(f"## shuhra {name}\n" in page for name in COMMANDS)


def test_links_between_pages_lead_somewhere(repo):
    broken = []
    for page in [*repo.glob("*.md"), *repo.glob("docs/*.md")]:
        for path, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
        ):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, path, anchor))
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_lists_every_page(repo):
    readme = (repo / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in repo.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_python_page_has_every_field(repo, curated):
    page = (repo / "docs" / "python.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \|(.*(?:\n\| ….*)*)", page, re.MULTILINE)
    documented = {name: set(re.findall(r"`(\w+)`", fields)) for name, fields in rows}
    results = curated.resolve_many(["al-Nawawi", "Riyad al-Salihin", "the six books"])
    candidates = [result.candidates[0] for result in results]
    for value in [
        *results,
        *candidates,
        *(curated.get(candidate.id) for candidate in candidates),
        curated.mentions("al-Mughni, 2/141")[0],
        curated.period("early"),
        curated.scope({"schools": ["hanbali"]}),
        curated.availability(),
    ]:
        assert set(value.to_dict()) <= documented[type(value).__name__]
