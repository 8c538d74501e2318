"""Reading a document of any length, a block at a time."""

from collections.abc import Iterable, Iterator

from shuhra.documents.model import Block
from shuhra.documents.plain import plain_blocks
from shuhra.mentions.asking import asker_for
from shuhra.mentions.imprints import add_imprints
from shuhra.mentions.locating import locate
from shuhra.mentions.markup import Unmarked
from shuhra.mentions.memory import Memory
from shuhra.mentions.mention import Mention, mention
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.references import References
from shuhra.mentions.scanning import Scanner
from shuhra.mentions.written import citable
from shuhra.resolver.search import Search


def read_blocks(
    search: Search,
    blocks: Iterable[Block],
    *,
    explain: bool = False,
    written: str | int | None = None,
    unknown: bool = False,
) -> Iterator[tuple[Block, list[Mention]]]:
    """Each block with its mentions, whose offsets count in the blocks' texts laid end to end.

    `written` is the document's date or author. With `unknown`, a cited work that we lack is a mention too.
    """
    return _read(search, citable(search, written), blocks, explain, unknown)


def read_document(
    search: Search,
    pieces: Iterable[str],
    explain: bool = False,
    *,
    written: str | int | None = None,
    unknown: bool = False,
) -> Iterator[Mention]:
    """The mentions in the text that the pieces make up. How it is cut into pieces makes no difference."""
    pairs = read_blocks(search, plain_blocks(pieces), explain=explain, written=written, unknown=unknown)
    return (one for _, mentions in pairs for one in mentions)


def _read(
    search: Search, entries: int, blocks: Iterable[Block], explain: bool, unknown: bool
) -> Iterator[tuple[Block, list[Mention]]]:
    asker, memory, offset = asker_for(search, entries), Memory(), 0
    references = References(memory, explain, unknown)
    for block in blocks:
        passage = IndexedPassage(Unmarked(block), asker)
        readings = Scanner(passage, memory, explain).scan()
        locate(passage, readings)
        add_imprints(passage, readings)
        mentions = []
        for citation in references.follow(passage, readings, block.kind == "note"):
            start, end = passage.source.place(citation.start, citation.end)
            found = mention(asker, citation, block.text[start:end], offset + start, block.where_at(start))
            # Unlikely words for an unlikely record leave no candidate.
            if found.candidates or citation.answer is None:
                mentions.append(found)
        yield block, mentions
        offset += len(block.text)
