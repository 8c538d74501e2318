"""The headers by which a list's columns are known. In each group the earlier one wins."""


def _listed(text: str) -> tuple[str, ...]:
    return tuple(header.strip() for header in text.split(","))


#: Anything may stand under these.
QUERY = _listed("query, queries")
NAME = _listed(
    """name, names, citation, citations, reference, references, full name, label, term, text,
    الاسم, اسم, المرجع, المصدر, nom, nama, isim, نام"""
)
TITLE = _listed(
    """title, titles, book title, book name, book, books, work, works, kitab, arabic title, title ar,
    title en, العنوان, عنوان, عنوان الكتاب, اسم الكتاب, الكتاب, كتاب, titre, titel, eser, eser adı, kitap,
    kitap adı, başlık, judul, judul kitab, nama kitab"""
)
AUTHOR = _listed(
    """author, authors, author name, author(s), creator, writer, scholar, scholars, person, author ar,
    author en, المؤلف, مؤلف, اسم المؤلف, المصنف, مصنف, auteur, autor, verfasser, yazar, müellif,
    pengarang, penulis"""
)
GENRE = _listed("genre, genres, subject, category, topic, الموضوع, التصنيف, الفن")

DEATH_AH = _listed("death ah, died ah, d ah, death year ah, death date ah, date ah, الوفاة هـ, سنة الوفاة هـ")
DEATH_CE = _listed("death ce, died ce, d ce, death ad, died ad, death year ce, death date ce, الوفاة م")
DEATH = _listed(
    """death, died, death year, death date, year of death, date of death, author death, الوفاة, وفاة,
    سنة الوفاة, تاريخ الوفاة, وفاة المؤلف, المتوفى, وفات, vefat, ölüm, wafat, décès"""
)
#: These may be the year of printing, so they are used only when asked for.
DATE = _listed("date, year, التاريخ, السنة")
TYPE = ("type",)

KNOWN = (*QUERY, *TITLE, *NAME, *AUTHOR, *GENRE, *DEATH_AH, *DEATH_CE, *DEATH)
