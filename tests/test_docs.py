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
