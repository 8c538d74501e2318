"""The rows that don't depend on a catalogue: closed lists, cited works, shared names and honorifics."""

from shuhra.compiler.rows import Rows
from shuhra.tables.collection import Tables
from shuhra.tables.terms import terms
from shuhra.text import fold

#: The kinds whose Latin words translate the first Arabic one. Elsewhere each phrase stands by itself.
_TRANSLATED = ("wrapper", "generic", "word")

#: One text for each folding rule, so that a port to another language can test itself.
_FOLD_SAMPLES = (
    "إِحْيَاءُ عُلُومِ الدِّينِ",
    "أ إ آ ٱ ؤ ئ ء",
    "مكتبة الفتاوى",
    "كتـــاب",
    "تاریخ کبیر، رسالہ",
    "ﻛﺘﺎﺏ ﻻ",
    "سيرة النبي ﷺ",
    "\u200fالجزء ٣ و۴\u200e",
    "Kitāb al-Taʿrīfāt",
    "Ta'rikh, Ta`rikh, Ta’rikh",
    "İSTANBUL'DA ŞERH-İ Fıkıh",
    "Ǧāmiʿ  aṣ-Ṣaġīr (2)",
)


def add_word_lists(rows: Rows, tables: Tables) -> None:
    """Add those tables to `rows`."""
    for table, choices in terms().items():
        for id, term in choices.items():
            rows.add(table, id=id, name_ar=term.ar, name_en=term.en, parent_id=term.within)
    for work in (source.record for source in tables.works):
        rows.add(
            "reference_works",
            **work.model_dump(exclude={"name", "author"}),
            name_ar=work.name.ar,
            name_en=work.name.en,
            author_ar=work.author and work.author.ar,
            author_en=work.author and work.author.en,
        )
    for shared in (source.record for source in tables.shared_names):
        for name in shared.names:
            for position, member in enumerate(shared.members, 1):
                rows.add(
                    "shared_names",
                    name=name,
                    position=position,
                    is_default=member == shared.default,
                    reason=shared.reason,
                    **{f"{shared.type}_id": f"{shared.type}:{member}"},
                )
    for honorific in (source.record for source in tables.honorifics):
        translates = honorific.ar[0] if honorific.ar and honorific.kind in _TRANSLATED else None
        for text in honorific.ar:
            rows.add("honorifics", text=text, kind=honorific.kind)
        for text in honorific.latin:
            rows.add("honorifics", text=text, kind=honorific.kind, translates=translates)
    for text in _FOLD_SAMPLES:
        rows.add("fold_vectors", text=text, folded=fold(text))
