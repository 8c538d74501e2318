from shuhra.documents.model import NoteReference, Where
from shuhra.documents.plain import plain_blocks


def place(text, words):
    offset = text.index(words)
    for block in plain_blocks([text]):
        if offset < len(block.text):
            return block.where_at(offset)
        offset -= len(block.text)
    raise AssertionError(words)


def test_markdown_keeps_every_character_and_gives_headings_and_notes():
    text = "Before.\r\n\r\n## The *jurists* ##\r\nBody.[^1]\r\n\r\n"
    text += "[^1]: One.\r\n[^2]: Two.\r\n\r\n    More.\r\n\r\nAfter."
    assert "".join(block.text for block in plain_blocks(text)) == text
    assert place(text, "Before") == Where()
    notes = [place(text, words).note for words in ("Body", "One", "Two", "More", "After")]
    assert notes == [None, 1, 2, 2, None]
    assert place(text, "Body").heading == "The jurists"


def test_a_typed_mark_is_a_call_only_if_its_note_follows():
    text = "رواه مسلم (١) والبخاري (٢)\n\n(١) في كتاب الإيمان."
    body, note = plain_blocks([text])
    assert body.references == (NoteReference(10, 13, 1),)
    assert (note.kind, note.where.note) == ("note", 1)


def test_a_numbered_list_is_no_notes():
    near, far = "(1) One.\n(2) Two.", "Muslim (1).\n\n" + "Words.\n\n" * 1000 + "(1) One."
    assert not any(block.references or block.moves for text in (near, far) for block in plain_blocks([text]))
