"""Print the lowest version that pyproject.toml allows of each dependency: `lowest_versions.py [EXTRA...]`.

With no extra, those of the package itself. A dependency with no lower bound is an error.
"""

import re
import sys
import tomllib
from pathlib import Path


def lowest(requirement: str) -> str:
    """Pin a requirement at its lower bound: click>=8.2,<9 gives click==8.2."""
    found = re.fullmatch(r"([\w.\[\]-]+)>=([\w.]+)[^;]*(;.*)?", requirement)
    if not found:
        sys.exit(f"{requirement} has no lower bound in pyproject.toml.")
    return f"{found[1]}=={found[2]}{found[3] or ''}"


if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
    lists = [project["optional-dependencies"][extra] for extra in sys.argv[1:]] or [project["dependencies"]]
    print(*(lowest(requirement) for listed in lists for requirement in listed), sep="\n")
