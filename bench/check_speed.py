"""Time reading and checking the tables, beside PyYAML's fastest loader on the same files.

python bench/check_speed.py
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import yaml

from shuhra.tables import cache, checked_tables, layout

ROOT = Path(__file__).resolve().parent.parent


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def main():
    files = [ROOT / file for file in layout.files_under(ROOT)]
    parsing = seconds(lambda: [yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in files])
    print(f"{len(files):,} files\n{'CSafeLoader, which checks nothing':35}{parsing:6.2f} s of CPU")
    with TemporaryDirectory() as folder, patch.object(cache, "user_cache_path", return_value=Path(folder)):
        for step in ("the first check", "a later check"):
            taken = seconds(lambda: checked_tables(ROOT))
            print(f"{step:35}{taken:6.2f} s of CPU{taken / parsing:6.1f} x")


if __name__ == "__main__":
    main()
