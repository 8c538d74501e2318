"""Cases made from the records, for what the collected cases rarely show: dates and wrong pairings."""

import random
from collections import Counter

#: A word that opens this many titles is no short title of any.
_COMMON = 25
_JOINTS = ("عبد", "بن", "ابن", "أبو", "آل", "Abd", "ibn", "Ibn", "Abu", "Al")


def made_up_cases(index, seed, count):
    """`count` rounds of right and wrong death years, right and wrong authors, and invented titles."""
    chance = random.Random(seed)
    cards = [index.card(number) for number in range(index.size)]
    obscure = [card for at, card in enumerate(cards) if index.entry(at).prominence < 3 and card["name"][0]]
    collections = [cards[number] for number in index.flagships if cards[number]["catalog_ids"]]
    people = [card for card in cards if "died" in card and card["name"][0]]
    living = [
        card
        for card in people
        if card["died"][0] is None and not card["name"][0].startswith(("عبد", "أبو", "ابن"))
    ]
    cards = [card for card in cards if card["review"] and card["catalog_ids"] and card["name"][1]]
    authors = [card for card in cards if card.get("died", [None])[0]]
    celebrated = [card for card in authors if index.entry(index.numbers[card["id"]]).prominence >= 4]
    books = [card for card in cards if card.get("author") and card["author"]["name"][1]]

    openings = Counter()
    for card in books:
        for opening in (name.split()[0] for name in card["name"][:2] if name):
            openings.update([opening, (card["author"]["id"], opening)])

    def case(group, query, card, right):
        expect = card["catalog_ids"] if right else []
        return {"group": group, "query": query, "type": card["id"].partition(":")[0], "expect": expect}

    for _ in range(count):
        script = chance.randrange(2)
        for row in chance.sample(obscure, 2):
            if row["catalog_ids"]:
                yield case("own name", row["name"][script] or row["name"][0], row, True)
        for row in chance.sample(living, 2):
            *forenames, family = (row["name"][script] or row["name"][0]).split()
            if forenames and forenames[-1] not in _JOINTS and row["catalog_ids"]:
                yield case("inverted", f"{family}, {' '.join(forenames)}", row, True)
        if chance.random() < 0.3:
            row = chance.choice(collections)
            chapter = chance.choice([("", ""), ("الجنائز،", "Cenâiz,"), ("كتاب الصوم،", "Kitab al-Sawm,")])[
                script
            ]
            number = chance.randrange(1, 99)
            yield case("compiler", f"{row['author']['name'][script]}, {chapter} {number}", row, True)
        first, second = (chance.choice(living)["name"][0].split() for _ in range(2))
        if not any(first[0] in card["name"][0] and second[-1] in card["name"][0] for card in people):
            yield case("invented person", f"{first[0]} {second[-1]}", living[0], False)
        author, book, other = chance.choice(authors), chance.choice(books), chance.choice(books)
        name, year = author["name"][script], author["died"][0]
        mark = ("ت", "d.")[script]
        yield case("right date", f"{name} ({mark} {year})", author, year > 0)
        yield case(
            "wrong date", f"{name} ({mark} {(year + chance.randrange(100, 900)) % 1400 + 1})", author, False
        )
        if chance.random() < 0.3:
            relative = chance.choice(
                [(f"{name} الصغير", f"{name} the younger"), (f"حفيد {name}", f"son of {name}")]
            )
            yield case("relative", relative[script], author, False)
        title, writer = book["name"][script], book["author"]["name"][script]
        if (written := book["author"]["died"][0] or 0) > 0 and chance.random() < 0.4:
            yield case("right date", f"{title} ({mark} {written})", book, True)
            yield case("wrong date", f"{title} ({mark} {(written + 400) % 1400 + 1})", book, False)
        syllables = (
            chance.choice("bdfghjklmnrstz") + chance.choice("aeiou") for _ in range(chance.choice((2, 3)))
        )
        word = "".join(syllables).capitalize() + chance.choice(["", "", "n", "r", "h", "s"])
        yield case(
            "invented word", chance.choice([word, f"{word} {word}"]), chance.choice((author, book)), False
        )
        # Stray words that say nothing against a well-known name.
        stray = chance.choice(
            [("الجليل", "venerable"), ("الأصلي", "original"), ("المبارك", "famous"), ("للتحميل", "online")]
        )
        for text, card in ((name, author), (title, book)):
            if len(text.split()) > 1 and chance.random() < 0.4:
                yield case("stray word", f"{text} {stray[script]}", card, True)
        famous = chance.choice(celebrated)
        region = chance.choice(
            [
                ("المغربي", "al-Maghribi"),
                ("الشامي", "al-Shami"),
                ("العراقي", "al-Iraqi"),
                ("الفارسي", "al-Farisi"),
            ]
        )
        if " " in famous["name"][script] and chance.random() < 0.5:
            yield case("unrecorded nisba", f"{famous['name'][script]} {region[script]}", famous, True)
        yield case("right author", chance.choice([f"{title} {writer}", f"{writer}, {title}"]), book, True)
        opening = title.split()[0]
        if title != opening and openings[book["author"]["id"], opening] == 1 and openings[opening] < _COMMON:
            yield case("short title", f"{writer}, {opening}", book, True)
        if other["author"]["id"] == book["author"]["id"]:
            continue
        yield case("wrong author", f"{title} {other['author']['name'][script]}", book, False)
        words = other["name"][script].split()
        if len(words) > 1 and len(title.split()) > 1 and words[-1] not in title and words[0] not in title:
            invented = f"{title.split()[0]} {words[-1]}"
            yield case("invented title", f"{invented} {('-', 'by')[script]} {writer}", book, False)
        if len(title.split()) > 1:
            about = chance.choice(
                [("دراسات حول", "Dirasat hawla"), ("الرد على", "al-Radd ala"), ("فهارس", "Faharis")]
            )
            yield case("book about", f"{about[script]} {title}", book, False)
