"""Tying notes to the places that call them."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from shuhra.documents.model import Block, NoteReference, Where

#: A note's number with nothing else: "3", "[3]", "(٣)", "3.".
MARK = re.compile(r"\s*[(\[]?\s*(\d{1,4})\s*[)\].]?\s*")
#: A typed mark, as Arabic editions have them. Shamela puts "¬" or "^" before the number.
_TYPED = re.compile(r"[(\[][¬^]? ?(\d{1,2}) ?[)\]]")
#: A typed note stands on the page that calls it, so it is looked for only this far on.
_PAGE_CHARACTERS = 5000


def with_typed_notes(blocks: Iterable[Block]) -> Iterator[Block]:
    """Where "(1)" stands in a sentence and a later line opens with "(1)", they are a call and its note."""
    held: deque[list[Block]] = deque()  # each in a list of its own, so that it can be replaced
    calls: dict[int, tuple[list[Block], NoteReference, int]] = {}
    read = given = 0
    for block in blocks:
        held.append(slot := [block])
        for mark in _TYPED.finditer(block.text) if block.kind == "paragraph" else ():
            number, at = int(mark[1]), mark.start()
            if block.text[block.text.rfind("\n", 0, at) + 1 : at].strip(" \t\u200e\u200f"):
                if slot[0].where_at(at).note is None:
                    calls[number] = (slot, NoteReference(at, mark.end(), number), read + at)
            elif (call := calls.pop(number, None)) and read + at - call[2] <= _PAGE_CHARACTERS:
                caller, reference, _ = call
                caller[0] = replace(caller[0], references=tuple(sorted([*caller[0].references, reference])))
                slot[0] = noted_from(slot[0], at, number)
        read += len(block.text)
        while held and read - given - len(held[0][0].text) > _PAGE_CHARACTERS:
            given += len(held[0][0].text)
            yield held.popleft()[0]
    yield from (slot[0] for slot in held)


def noted_from(block: Block, offset: int, note: int) -> Block:
    """The block, with all from `offset` on in a note."""
    start = replace(block.where_at(offset), note=note)
    later = [(at, replace(where, note=note)) for at, where in block.moves if at > offset]
    if not block.text[:offset].strip():
        return replace(block, kind="note", where=start, moves=tuple(later))
    return replace(
        block, moves=(*(move for move in block.moves if move[0] < offset), (offset, start), *later)
    )


def with_notes_in_place(blocks: list[Block], keep_pages: bool = False) -> list[Block]:
    """Put each note after the block that calls it, and under that block's heading.

    It takes the call's page too, unless `keep_pages`. A note that nothing calls stays where it is.
    """
    calls = defaultdict[int, list[tuple[int, Where]]](list)
    notes = defaultdict[int, list[Block]](list)
    last, call, end_of_row = Where(), None, _row_ends(blocks)
    for index, block in enumerate(blocks):
        note = block.where.note if block.kind == "note" else None
        if (note, block.where.page) != (last.note, last.page):
            call = None if note is None else _take_call(calls[note], block.where.page)
        last = block.where_at(len(block.text))
        if call:
            after, where = call
            place = replace(block.where, heading=where.heading) if keep_pages else replace(where, note=note)
            moves = tuple((at, replace(to, heading=where.heading)) for at, to in block.moves if keep_pages)
            notes[after].append(replace(block, where=place, moves=moves))
            continue
        notes[index].append(block)
        for reference in block.references if note is None else ():
            calls[reference.note].append((end_of_row[index], block.where_at(max(reference.start - 1, 0))))
    # A note may be filed under a row's last cell before that cell is.
    return [
        block
        for index in sorted(notes)
        for block in sorted(notes[index], key=lambda one: one is not blocks[index])
    ]


def renumbered(blocks: list[Block], numbers: Sequence[int]) -> list[Block]:
    """With each note n called `numbers[n - 1]`, provided that there are just so many notes."""
    new = dict(enumerate(numbers, 1))
    if {reference.note for block in blocks for reference in block.references} != set(new):
        return blocks
    return [
        replace(
            block,
            where=replace(block.where, note=new.get(block.where.note or 0)),
            references=tuple(one._replace(note=new[one.note]) for one in block.references),
        )
        for block in blocks
    ]


def _take_call(calls: list[tuple[int, Where]], page: int | None) -> tuple[int, Where] | None:
    """Of the calls that have a note's number, the one on its page, or else the last."""
    call = max(reversed(calls), key=lambda one: one[1].page == page, default=None)
    calls[:] = [later for later in calls if call and (later[1].page or 0) > (call[1].page or 0)]
    return call


def _row_ends(blocks: list[Block]) -> list[int]:
    """For each block, the index of the last cell in its row, or its own. No note may cut a row in two."""
    ends = list(range(len(blocks)))
    for index in reversed(range(len(blocks) - 1)):
        if blocks[index].kind == "cell" and blocks[index + 1].column:
            ends[index] = ends[index + 1]
    return ends
