"""A bibliography as text, set by pandoc's CSL processor."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from shuhra.bibliography.references import Reference, csl_json
from shuhra.errors import InputError
from shuhra.extras import needing

#: A document that cites everything in its bibliography.
_DOCUMENT = "---\nnocite: '@*'\n---\n"


def styled(references: Iterable[Reference], language: str = "en-US", style: Path | None = None) -> str:
    """One line a reference, in the style's order. `style` is a CSL file, by default pandoc's Chicago."""
    with needing("documents", "A citation as text"):
        import pypandoc
    with TemporaryDirectory() as folder:
        items = Path(folder, "items.json")
        items.write_text(csl_json(references), encoding="utf-8")
        options = ["--citeproc", "--wrap=none", f"--bibliography={items}", f"--metadata=lang:{language}"]
        options += [f"--csl={style.absolute()}"] if style else []
        try:
            text: str = pypandoc.convert_text(
                _DOCUMENT, "plain", "markdown", ["--quiet", *options], sandbox=True, verify_format=False
            )
        except RuntimeError as error:
            cause = " ".join(str(error).partition("conversion: ")[2].split())[:200]
            raise InputError(
                f"pandoc can't use the style {style or 'Chicago'} ({cause}).",
                remedy="Give a CSL file that is an independent style.",
            ) from None
    return "".join(f"{line}\n" for line in text.splitlines() if line.strip())
