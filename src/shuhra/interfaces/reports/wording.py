"""The reports' own words, in English and in Arabic."""

from shuhra.dates.wording import death_words
from shuhra.documents.model import Where
from shuhra.resolver.question import Locator
from shuhra.resolver.results import Candidate, Name, Person

_WORDS = {
    "text": ("Text", "النص"),
    "index": ("Index", "الفهارس"),
    "works": ("Works", "الكتب"),
    "people": ("People", "الأعلام"),
    "subjects": ("Subjects and groups", "الفنون والمجموعات"),
    "doubtful": ("Doubtful", "ما يُشك فيه"),
    "unknown": ("Unknown works", "كتب غير معروفة"),
    "about doubtful": (
        "Check these: each may be another of that name, or no name at all.",
        "للمراجعة: قد يكون المراد غير المذكور، وقد لا يكون اللفظ اسمًا.",
    ),
    "about unknown": ("Cited as works, but not in the records.", "وردت على أنها كتب، وليست في السجلات."),
    "nothing": ("No work or person was found.", "لم يُعثر على كتاب ولا علَم."),
    "caution": (
        "Made by Shuhra. A program found these names, so check any that you rely on.",
        "من إعداد «شهرة». استُخرجت هذه الأسماء آليًا، فراجع ما تعتمد عليه منها.",
    ),
    "perhaps": ("Perhaps", "لعله"),
    "or": ("or", "أو"),
    "disputed": ("attribution disputed", "مختلف في نسبته"),
    "spurious": ("attribution spurious", "لا تصح نسبته"),
    "volume": ("vol.", "ج"),
    "page": ("p.", "ص"),
    "note": ("n.", "هامش"),
    "paragraph": ("¶", "فقرة"),
    "number": ("no.", "رقم"),
    "comma": (", ", "، "),
}
_QUALIFIERS_IN_ARABIC = {"about": "نحو ", "after": "بعد ", "before": "قبل ", "century": "نحو "}


class Wording:
    """Words and short phrases in one of the two languages. `wording["works"]` is a word."""

    def __init__(self, in_arabic: bool = False) -> None:
        self.in_arabic = in_arabic

    def __getitem__(self, key: str) -> str:
        return _WORDS[key][self.in_arabic]

    def name(self, name: Name) -> str:
        return (name.ar if self.in_arabic else None) or str(name)

    def death(self, person: Person | Candidate) -> str:
        """Such as "d. 676 AH". Empty if it is unknown."""
        year, qualifier = person.died_ah, person.died_qualifier
        if not self.in_arabic or year is None:
            return "" if self.in_arabic else death_words(year, qualifier, person.living) or ""
        if qualifier == "century" and year > 0:
            return f"القرن {(year + 99) // 100} هـ"
        return f"ت {_QUALIFIERS_IN_ARABIC.get(qualifier or '', '')}{abs(year)} {'هـ' if year > 0 else 'ق هـ'}"

    def facts(self, record: Candidate) -> str:
        """What tells a record from its namesakes: "al-Nawawi, d. 676 AH"."""
        author = self.name(record.author.name) if record.author else ""
        return self["comma"].join(filter(None, (author, self.death(record.author or record))))

    def description(self, record: Candidate) -> str:
        """A name with its facts, and any doubt of its attribution."""
        doubt = self[record.attribution] if record.attribution else ""
        remarks = self["comma"].join(filter(None, (self.facts(record), doubt)))
        return f"{self.name(record.name)} ({remarks})" if remarks else self.name(record.name)

    def place(self, where: Where, paragraph: int | None = None) -> str:
        """Such as "p. 3 n. 4", or "¶ 12"."""
        return self._numbered(volume=where.volume, page=where.page, paragraph=paragraph, note=where.note)

    def locator(self, locator: Locator | None) -> str:
        """The place that is cited, such as "vol. 2 p. 141"."""
        return self._numbered(**locator._asdict()) if locator else ""

    def _numbered(self, **numbers: object) -> str:
        return " ".join(f"{self[word]} {number}" for word, number in numbers.items() if number is not None)
