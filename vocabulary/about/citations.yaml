see: Opens a footnote and is no part of the citation.
narrated: Says that the compiler whom it introduces stands for his hadith collection.
by: Introduces the author, after the title or after the slash of a catalogue entry.
editor: Introduces an editor, a translator or the like.
editor-more: Runs on after an editor's marker, before the name.
published-by: Introduces a publisher's name.
publisher: Is a word of a publisher's name.
place: Is a place of printing.
printing: Speaks of the printing or its extent, and says nothing that is kept.
volume: Introduces the number of a volume.
page: Introduces the number of a page.
number: Introduces the number of a hadith or an entry.
chapter: Is a chapter of the hadith collections, which a citation puts between a compiler's name and a number.
opening: May stand before a title on its first page, as in "This is the first part of".
of: Joins such an opening to the title.
relative: Shows that a relative of the bearer of a name is meant.
pseudo: Says that a book only circulates under the name of the author beside it.
several: Stands before a title, and asks for all the books of some kind that are based on it.
