"""The npm package, as its users get it: packed, installed, compiled and run against a real server."""

import json
import os
import re
import runpy
import shutil
import subprocess
import tomllib

import pytest

from tests.helpers import services
from tests.helpers.services import running

small_db = services.small_db

STALE = "The API has changed: run `python build/typescript_client.py`."
#: What the manual's examples leave to the reader.
GIVEN = """
const question = "What does Averroes say about fasting?";
const search = async (text: string, ids: string[]) => console.log(JSON.stringify(ids));
declare const model: import("ai").LanguageModel;
"""


@pytest.fixture(scope="module")
def generator(repo):
    return runpy.run_path(repo / "build" / "typescript_client.py")


@pytest.fixture(scope="module")
def package(generator):
    if not shutil.which("npm") or not (generator["PACKAGE"] / "node_modules").is_dir():
        pytest.skip("needs Node.js, and `npm install` in clients/typescript")
    return generator["PACKAGE"]


def run(folder, program, *arguments, **env):
    command = [shutil.which(program), *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_calls_and_the_version_are_the_servers(repo, generator):
    assert (generator["FOLDER"] / "calls.ts").read_text(encoding="utf-8") == generator["calls"](), STALE
    project = tomllib.loads((repo / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert json.loads((generator["PACKAGE"] / "package.json").read_bytes())["version"] == project["version"]


def test_the_types_are_the_openapi_documents(package, generator):
    assert (generator["FOLDER"] / "schema.ts").read_text(encoding="utf-8") == generator["types"](), STALE


@pytest.fixture(scope="module")
def tarball(package, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    run(package, "npm", "pack", "--pack-destination", folder)
    return next(folder.glob("*.tgz"))


@pytest.fixture(scope="module")
def url(small_db):
    with running("serve", "--db", small_db, "--base-path", "/names") as address:
        yield address


@pytest.mark.parametrize("sdk", ["ai", "ai-6"])
def test_the_packed_package_and_the_manuals_examples(repo, package, tarball, url, tmp_path, sdk):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    run(tmp_path, "npm", "install", "--offline", "--no-audit", "--no-fund", tarball)
    for name, installed in (("ai", sdk), ("@types", "@types")):
        (tmp_path / "node_modules" / name).symlink_to(package / "node_modules" / installed)
    shutil.copytree(package / "test", tmp_path, dirs_exist_ok=True)
    manual = (repo / "docs" / "services.md").read_text(encoding="utf-8")
    for name, code in zip(
        ("opening", "tools"), re.findall(r"```ts\n(.*?)```", manual, re.DOTALL), strict=True
    ):
        (tmp_path / f"{name}.ts").write_text(
            GIVEN + code.replace("http://127.0.0.1:8001", url), encoding="utf-8"
        )

    options = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022", "--types", "node"]
    run(tmp_path, "node", package / "node_modules/typescript/bin/tsc", *options, *tmp_path.glob("*.ts"))
    report = run(
        tmp_path, "node", "--test", "--test-reporter=tap", *tmp_path.glob("*.test.js"), SHUHRA_URL=url
    )
    assert "# pass 9\n# fail 0" in report
    assert run(tmp_path, "node", "opening.js") == '["1"]\n'
