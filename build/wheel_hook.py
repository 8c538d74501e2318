"""Compiles the tables while a wheel is built, and ships the artifact and the tables inside it."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # shuhra.bundled compiles the checkout's tables on demand
        root = Path(self.root)
        sys.path.insert(0, str(root / "src"))
        from shuhra.bundled import ARTIFACT_NAME
        from shuhra.compiler import build
        from shuhra.locations import TABLE_FOLDERS
        from shuhra.vocabulary import COMPILED_NAME, compile_vocabulary

        self._scratch = tempfile.TemporaryDirectory()
        artifact = Path(self._scratch.name) / ARTIFACT_NAME
        build(root, artifact)
        words = artifact.with_name(COMPILED_NAME)
        compile_vocabulary(root / "vocabulary", words)
        for source in (artifact, words, *(root / folder for folder in TABLE_FOLDERS)):
            build_data["force_include"][str(source)] = f"shuhra/data/{source.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
