"""Write the schemas in this folder again, after a change to the models."""

from pathlib import Path

from shuhra.tables.schemas import schema_files

for name, text in schema_files().items():
    Path(__file__).with_name(name).write_text(text, encoding="utf-8", newline="\n")
