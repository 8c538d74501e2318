"""Small documents, made on the spot."""

import io
import subprocess
import zipfile
import zlib

import pypandoc

from shuhra.documents.opening import open_document

ESSAY = """\
# The jurists

As Ibn Qudama says in *al-Mughni*, it is allowed.[^1] Others disagree.[^2]

| scholar | reports |
|---------|---------|
| Muslim  | 52      |

قال النووي في رياض الصالحين.

[^1]: Ibn Qudama, *al-Mughni*, 2/141.
[^2]: Ibid., 2/150.
"""


def converted(format, markdown=ESSAY):
    command = [pypandoc.get_pandoc_path(), "--quiet", "-s", "-f", "markdown", "-t", format, "-o", "-"]
    return subprocess.run(command, input=markdown.encode(), capture_output=True, check=True).stdout


def blocks(content, name="file", **options):
    with open_document(
        content if isinstance(content, bytes) else content.encode(), name, **options
    ) as document:
        return list(document)


def texts(content, name="file"):
    return [block.text.strip() for block in blocks(content, name)]


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def shown(text, x=50, y=700, size=10, font="R"):
    """Glyphs from left to right, each half as wide as it is high. Give a list if some are ligatures.

    The font is R (roman), I (italic) or O (old). With a negative size, they are mirrored and run leftwards.
    """
    return list(text), x, y, size, font


def pdf(*pages, font_file=b"", trailer=""):
    """A PDF whose pages are lists of `shown` text. Glyphs are numbered from 1 as they are first met."""
    glyphs = list(dict.fromkeys(glyph for page in pages for text, *_ in page for glyph in text))
    codes = {glyph: f"{at:04x}" for at, glyph in enumerate(glyphs, 1)}
    names = "".join(
        f"<{at:04x}> <{one.encode('utf-16-be').hex()}>\n" for at, one in enumerate(glyphs, 1) if one
    )
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", f"1 beginbfchar\n{names}endbfchar".encode(), font_file]
    embedded = "/FontFile2 4 0 R" * bool(font_file)
    fonts = "".join(
        f"/{key}<</Type/Font/Subtype/Type0/Encoding/Identity-H/ToUnicode 3 0 R/DescendantFonts[<</Type/Font"
        f"/Subtype/CIDFontType2/DW 500/FontDescriptor<</FontName/{name}{embedded}>>>>]>>"
        for key, name in (("R", "Roman"), ("I", "Italic"), ("O", "Palacc"))
    )
    for page in pages:
        lines = (
            f"BT /{font} 1 Tf {size} 0 0 {abs(size)} {x} {y} Tm <{''.join(map(codes.get, text))}> Tj ET"
            for text, x, y, size, font in page
        )
        objects.append("\n".join(lines).encode())
        objects.append(
            f"<</Type/Page/MediaBox[0 0 600 800]/Contents {len(objects)} 0 R/Resources<</Font<<{fonts}>>>>>>"
        )
    objects[1] = f"<</Type/Pages/Kids[{' '.join(f'{at} 0 R' for at in range(6, len(objects) + 1, 2))}]>>"
    file, places = b"%PDF-1.4\n", ""
    for number, body in enumerate(objects, 1):
        places += f"{len(file):010} 00000 n \n"
        file += b"%d 0 obj\n%s\nendobj\n" % (
            number,
            body.encode() if isinstance(body, str) else _stream(body),
        )
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{places}"
    return file + f"{table}trailer\n<</Root 1 0 R{trailer}>>\nstartxref\n{len(file)}\n%%EOF\n".encode()


def _stream(content):
    packed = zlib.compress(content)
    return b"<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream" % (len(packed), packed)
