"""Questions that are made from the records, and so need no labels.

They show every piece of evidence at work, including those that collected cases seldom do: wrong dates,
wrong authors, relatives, and names that are too general.
"""

import random
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from wordfreq import top_n_list

from shuhra.index.bitsets import bitset
from shuhra.index.entries import WELL_KNOWN, WHOLE
from shuhra.resolver.question import Question
from shuhra.resolver.reading import read_question
from shuhra.text import is_arabic

#: A word that opens this many titles is no short title of any, and one of so many people's names is common.
_COMMON = 25
#: The places, in a language's words by frequency, of those that are ordinary and yet say something.
_EVERYDAY = slice(3000, 30000)
_JOINTS = ("عبد", "بن", "ابن", "أبو", "آل", "Abd", "ibn", "Ibn", "Abu", "Al")


class MadeUp(NamedTuple):
    """A question, and the entry that it means. With None, it means nothing that has a record."""

    question: Question
    meant: int | None
    #: If only this entry is known to be wrong, another may be right.
    wrong: int | None = None


class Maker:
    """Each public method yields one or two questions of one kind, in the script of the current round."""

    def __init__(self, index, seed):
        self.index, self.chance, self.script = index, random.Random(seed), 0
        cards = [index.card(n) | {"entry": index.entry(n)} for n in range(index.size)]
        self.records = [card for card in cards if card["review"] and all(card["name"][:2])]
        self.people, self.books, self.genres = (
            [card for card in self.records if card["entry"].type == type]
            for type in ("author", "book", "genre")
        )
        self.books = [card for card in self.books if card["author"] and all(card["author"]["name"][:2])]
        self.derived = [card for card in self.books if any(n.kind == "relation" for n in card["entry"].names)]
        self.doubted = [card for card in self.books if card["entry"].is_doubted]
        self.famous = [card for card in (*self.people, *self.books) if card["entry"].prominence > WELL_KNOWN]
        self.dated = [card for card in self.people if (card["died"][0] or 0) > 0]
        self.undated = [card for card in self.people if card["died"][0] is None]
        self.one_word_names = [
            [card for card in cards if " " not in card["name"][1]] for cards in (self.dated, self.books)
        ]
        self.modern = [
            card
            for card in self.people
            if (card["died"][0] or 1400) > 1300 and all(_is_plain(name) for name in card["name"][:2])
        ]
        known = [r for r in index.rules if sum(bool(index.entry(n).fields) for n in r.members) > 1]
        #: Those that ask, and those with a default, whose fame a field has to outweigh.
        self.rules_with_fields = [[r for r in known if r.has_default == flag] for flag in (False, True, True)]
        self.collections = [cards[number] for number in index.flagships]
        self.openings = Counter(
            key
            for card in self.books
            for name in card["name"][:2]
            for key in (name.split()[0], (card["author"]["id"], name.split()[0]))
        )
        words = Counter(word for card in self.people for name in card["name"][:2] for word in name.split())
        self.everyday = [top_n_list(language, _EVERYDAY.stop)[_EVERYDAY] for language in ("ar", "en")]
        self.common = [word for word, count in words.items() if count >= _COMMON and word not in _JOINTS]

    def _pick(self, cards):
        """A card and its name. The better known are picked more often, as they are asked for more often."""
        card = max(
            self.chance.sample(cards, self.chance.choice((1, 4, 12))), key=lambda c: c["entry"].prominence
        )
        return card, card["name"][self.script]

    def _say(self, *pairs):
        """One of some phrases, each given in Arabic and in Latin letters."""
        return self.chance.choice(pairs)[self.script]

    def _right(self, text, card):
        return MadeUp(read_question(text, card["entry"].type), card["entry"].number)

    def _nothing(self, text, type):
        return MadeUp(read_question(text, type), None)

    def _not(self, text, card):
        return MadeUp(read_question(text, card["entry"].type), None, card["entry"].number)

    def own_names(self):
        for cards in (self.people, self.people, self.books, self.books, self.genres):
            card, name = self._pick(cards)
            names = [n.text for n in card["entry"].names if n.cited and n.strength == WHOLE]
            yield self._right(
                self.chance.choice([name, *self.chance.sample(names, min(len(names), 2))]), card
            )

    def lines_of_fathers(self):
        """A record's own line comes before any that is like it."""
        for card in self.chance.sample(self.people, 2):
            yield from (self._right(name, card) for name in self._full_names(card)[:1])

    def unrecorded_books(self):
        """A commentary or the like, asked for as if it had no record."""
        card, title = self._pick(self.derived)
        number = card["entry"].number
        yield MadeUp(replace(read_question(title, "book"), allowed=~(1 << number)), None, number)

    def lists_of_contents(self):
        """A manuscript's description, which numbers its texts after the first one's title or a heading."""
        for opening in (self._pick(self.famous)[1], self._say(("مجموع", "Majmu"), ("رسائل", "Rasail"))):
            words = self.chance.randint(1, 3)
            first, second = (" ".join(self._pick(self.books)[1].split()[:words]) for _ in range(2))
            mark = self.chance.choice((".", ")", " -", "ـ"))
            yield self._nothing(f"{opening}: 1{mark} {first} 2{mark} {second}", "book")

    def respelt_names(self):
        for cards in (self.people, self.books):
            card, _ = self._pick(cards)
            scholarly = card["name"][2] or card["name"][1]
            yield self._right(scholarly.replace("ī", "ee").replace("ū", "oo").replace("ā", "aa"), card)

    def mistyped_names(self):
        card, name = self._pick(self.famous)
        longest = max(name.replace("-", " ").split(), key=len)
        if len(longest) > 5:
            at = self.chance.randrange(3, len(longest) - 2)
            slip = self.chance.choice(
                (longest[at + 1] + longest[at], longest[at], longest[at] * 2 + longest[at + 1])
            )
            yield self._right(name.replace(longest, longest[:at] + slip + longest[at + 2 :]), card)

    def clipped_titles(self):
        card, title = self._pick(self.famous)
        words = title.split()
        if len(words) > 2 and card["entry"].type == "book" and self.openings[words[0]] < _COMMON:
            yield self._right(" ".join(words[:2]), card)

    def shared_names(self):
        entry = self.index.entry(self.chance.choice(self.chance.choice(self.index.rules).members))
        for name in [name.text for name in entry.names if name.shared is not None][:1]:
            question = read_question(name, entry.type)
            yield MadeUp(question, entry.number)
            yield MadeUp(replace(question, expected=1 << entry.number), entry.number)

    def short_forms(self):
        """What a text calls someone, or a book, that it has named in full before."""
        for cards, part in ((self.people, slice(-1, None)), (self.books, slice(2))):
            card, name = self._pick(cards)
            words, number = name.split(), card["entry"].number
            if len(words) > 2 and _JOINTS.count(words[-2]) + _JOINTS.count(words[1]) == 0:
                yield MadeUp(
                    Question(" ".join(words[part]), card["entry"].type, expected=1 << number), number
                )

    def headings(self):
        (card, name), (_, other) = self._pick(self.modern), self._pick(self.modern)
        *forenames, family = name.split()
        yield self._right(f"{family}, {' '.join(forenames)}", card)
        if other.split()[0] not in name and other.split()[-1] not in name:
            yield self._not(f"{other.split()[-1]}, {' '.join(forenames)}", card)
            yield self._not(f"{family}, {other.split()[0]}", card)
            yield self._not(f"{other.split()[0]} {family}", card)

    def strangers(self):
        """Someone who has only a surname, or only forenames, in common with someone earlier."""
        (card, name), (_, other) = self._pick(self.dated), self._pick(self.modern)
        known = " ".join(one.text for one in card["entry"].names)
        first, last = other.split()[0], other.split()[-1]
        is_latin_known = self.script and self.chance.random() < 0.7  # most of a record's names are in Arabic
        if first not in known and last not in known and card["entry"].parts and not is_latin_known:
            yield self._not(f"{name}, {first}" if " " not in name else f"{last}, {name}", card)

    def initials(self):
        """A modern author whose surname is, or sounds like, an earlier person's name or a title."""
        for cards in self.one_word_names if self.script else ():
            card, name = self._pick(cards)
            form = self.chance.choice(("{}, {}.", "{}, {}", "{1}. {0}", "{0}, {1}.-P."))
            yield self._not(form.format(name.removeprefix("al-"), self.chance.choice("CDEFGJKMPRSTW")), card)

    def relatives(self):
        card, name = self._pick(self.dated)
        longest = self.chance.choice([name, *self._full_names(card)])
        forms = [
            ("{} الصغير", "{} the younger"),
            ("حفيد {}", "son of {}"),
            ("ابن الإمام {}", "grandson of {}"),
        ]
        yield self._not(self._say(*forms).format(longest), card)
        card, name = self._pick(self.modern)
        first, *rest = name.split()
        if len(rest) > 1 and first not in self.common:
            yield self._not(" ".join(rest), card)

    def false_attributions(self):
        card, title = self._pick(self.chance.choice((self.doubted or self.books, self.books)))
        writer = card["author"]["name"][self.script]
        text = self._say(("{} المنسوب إلى {}", "Pseudo-{1}, {0}")).format(title, writer)
        yield self._right(text, card) if card["entry"].is_doubted else self._not(text, card)
        card, name = self._pick(self.dated)
        yield self._not(self._say(("المنسوب إلى {}", "Pseudo-{}")).format(name), card)

    def fields_of_work(self):
        """A shared name, with what only one of its bearers is known as."""
        for rule in map(self.chance.choice, self.rules_with_fields):
            bearers = list(map(self.index.entry, rule.members))
            for entry in bearers:
                others = {field for other in bearers if other is not entry for field in other.fields}
                names = [n.text for n in entry.names if n.shared is not None and not is_arabic(n.text)]
                if names and (own := sorted(set(entry.fields) - others)):
                    yield MadeUp(
                        read_question(f"{names[0]} {self.chance.choice(own)}", "author"), entry.number
                    )

    def _full_names(self, card):
        return [one.text for one in card["entry"].names if one.kind == "full" and not self.script]

    def dates(self):
        mark = self._say(("ت", "d."))
        for card, name in (self._pick(self.dated), self._pick(self.books)):
            year = (card.get("author") or card)["died"][0] or 0
            name = self.chance.choice([name, *self._full_names(card)])
            if year > 0:
                yield self._right(
                    f"{name} ({mark} {year + self.chance.choice((0, 0, 0, 0, 4, -7))} AH)", card
                )
                yield self._not(
                    f"{name} ({mark} {(year + self.chance.randrange(40, 1300)) % 1400 + 1} AH)", card
                )
        card, name = self._pick(self.chance.choice((self.undated, self.undated, self.genres)))
        yield self._not(f"{name} ({mark} {self.chance.randrange(100, 1200)} AH)", card)

    def common_words(self):
        words = [word for word in self.common if is_arabic(word) != bool(self.script)]
        generic = [
            ("ديوان", "Diwan"),
            ("رسالة", "Risala"),
            ("شرح", "Sharh"),
            ("كتاب", "Kitab"),
            ("الشيخ", "Imam"),
        ]
        for word, type in ((self.chance.choice(words), "author"), (self._say(*generic), "book")):
            if not word.startswith(("ال", "al-")):
                yield self._nothing(word, type)

    def ordinary_words(self):
        """Words of running text. Some are a letter away from a famous name."""
        for word in self.chance.sample(self.everyday[self.script], 4):
            yield self._nothing(word, self.chance.choice(("author", "book")))

    def invented_words(self):
        count = self.chance.choice((2, 3))
        letters = (self.chance.choice("bdfghjklmnrstz") + self.chance.choice("aeiou") for _ in range(count))
        word = "".join(letters).capitalize() + self.chance.choice(["", "", "n", "r", "h", "s"])
        forms = ("{}", "{0} {0}", "John {}", "{} Smith")
        yield self._nothing(self.chance.choice(forms).format(word), self.chance.choice(("author", "book")))

    def stray_words(self):
        """Words that say nothing against a name."""
        stray = self._say(
            ("الجليل", "venerable"), ("الأصلي", "original"), ("المبارك", "famous"), ("للتحميل", "online")
        )
        card, name = self._pick(self.chance.choice((self.dated, self.books)))
        if " " in name:
            yield self._right(f"{name} {stray}", card)
        region = self._say(("المغربي", "al-Maghribi"), ("الشامي", "al-Shami"), ("العراقي", "al-Iraqi"))
        if " " in name and card["entry"].type == "author" and card["entry"].prominence > WELL_KNOWN:
            yield self._right(f"{name} {region}", card)

    def authors_of_books(self):
        (card, title), (other, _) = self._pick(self.books), self._pick(self.books)
        writer, stranger = (one["author"]["name"][self.script] for one in (card, other))
        form = self._say(("{} {}", "{} {}"), ("{1}، {0}", "{1}, {0}"), ("{} تأليف {}", "{} by {}"))
        yield self._right(form.format(title, writer), card)
        opening = title.split()[0]
        if (
            title != opening
            and self.openings[card["author"]["id"], opening] == 1 <= _COMMON // self.openings[opening]
        ):
            yield self._right(f"{writer}, {opening}", card)
        if set(stranger.split()).isdisjoint(f"{title} {writer}".split()):
            yield self._not(form.format(title, stranger), card)

    def invented_titles(self):
        (card, title), (_, other) = self._pick(self.books), self._pick(self.books)
        words, writer = other.split(), card["author"]["name"][self.script]
        if len(words) > 1 and " " in title and words[-1] not in title and words[0] not in title:
            yield self._not(f"{title.split()[0]} {words[-1]} {self._say(('-', 'by'))} {writer}", card)

    def books_about_books(self):
        card, title = self._pick(self.books)
        about = self._say(
            ("دراسات حول", "Dirasat hawla"),
            ("الرد على", "al-Radd ala"),
            ("مختصر", "Mukhtasar"),
            ("شرح", "Sharh"),
            ("شروح", "commentaries on"),
        )
        if about.startswith(("شروح", "comm")):
            yield self._nothing(f"{about} {title}", "book")
        elif about.split()[0] not in " ".join(one.text for one in card["entry"].names):
            yield self._not(f"{about} {title}", card)

    def people_named_like_books(self):
        _, title = self._pick(self.books)
        if " " not in title:
            yield self._nothing(f"{self._say(('القاضي', 'al-Qadi'), ('الشيخ', 'Shaykh'))} {title}", None)

    def books_named_like_people(self):
        _, name = self._pick(self.dated)
        yield self._nothing(f"{self._say(('كتاب إلى', 'Kitab ila'), ('كتاب في', 'Kitab fi'))} {name}", None)

    def unknown_editions(self):
        (card, title), (_, editor) = self._pick(self.books), self._pick(self.modern)
        yield self._not(
            f"{title} {self._say(('ط', 'riwayat'), ('تحقيق', 'tahqiq'))} {editor.split()[-1]}", card
        )

    def subjects(self):
        (card, name), (_, second) = self._pick(self.genres), self._pick(self.genres)
        if set(name.split()).isdisjoint(second.split()) and self.chance.random() < 0.5:
            yield self._not(
                self._say(("{} {}", "{} and {}"), ("ابن {}", "Ibn {}")).format(name, second), card
            )

    def compilers(self):
        card, _ = self._pick(self.collections)
        compiler = self.index.entry(card["entry"].authors[0])
        name = self.chance.choice([one.text for one in compiler.names if one.cited])
        chapter = self._say(("", ""), ("الجنائز،", "Cenâiz,"), ("كتاب الصوم،", "Kitab al-Sawm,"))
        yield self._right(
            f"{card['author']['name'][self.script]}, {chapter} {self.chance.randrange(1, 99)}", card
        )
        among = bitset(self.index.flagships, self.index.size)
        yield MadeUp(Question(name, "book", cites_hadith=True, allowed=among), card["entry"].number)


def _is_plain(name):
    """Whether it is a modern name of several words, with no "ibn" or "Abd"."""
    return " " in name and set(name.split()).isdisjoint(_JOINTS)


def made_up_questions(index, rounds, seed=1):
    """So many rounds of every kind of question."""
    maker = Maker(index, seed)
    kinds = [method for name, method in vars(Maker).items() if not name.startswith("_")]
    for round in range(rounds):
        maker.script = round % 2
        for kind in kinds:
            yield from kind(maker)
