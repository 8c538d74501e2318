says: Stands before a scholar who speaks, judges or is spoken of, as in "according to".
honorific: Is a form of address that running text has, besides the titles in honorifics/.
transmits: Stands before a link in a chain of transmission.
from: Often stands before a person, and as often before anything else.
said: Stands after a scholar who speaks, as in "argues".
blessed: Is a blessing on someone who has just been named.
narrated: Makes a compiler stand for his collection, like the list of that name among the citations.
narrated-after: Says the same after the name.
prophet: Is the blessing on the Prophet, so the name before it is no author.
book: Stands before a title, and leaves little doubt that it is one.
book-after: Stands after a title, and leaves little doubt that it is one.
within: Stands before the book in which something is found, but before other things too.
found-in: Stands before a source more surely than "in" alone.
within-after: Stands after the book in which something is found.
his: Gives the title that follows to the author who was named last.
by: Stands between a title and its author.
and: Joins the names of a list.
article: May stand between a cue and a name.
indefinite: Shows that a common noun follows.
subject: Introduces a subject, which is seldom a title.
namesake: Is a thing that is named after a person or a word, such as a street or a sura.
shelf: Makes the subject beside it a genre, as in "books of".
discipline: Makes a subject of several words a genre with no other cue.
school: Makes the name beside it a school of law.
followers: Names the followers of a school of law. Latin spellings follow by rule.
follower: Names one follower. It is a school in Latin letters when a plural ending follows.
plural: Is such an ending.
possessive: Follows an apostrophe, and says that the bearer owns what comes next.
locative: Follows an apostrophe, and means "in".
suffix: Is any other ending that follows an apostrophe.
chapter: Opens the name of a chapter, after the name of a book.
ibid: Stands for the book that was cited last.
students-of: Stands before someone whose students are meant.
students-after: Stands after them.
teachers-of: Stands before someone whose teachers are meant.
teachers-after: Stands after them.
derived-from: Stands before a book whose commentaries, abridgements or the like are meant.
derived-after: Stands after it.
exclude: Stands before what is to be left out.
exclude-after: Stands after it.
everyday: Is a word of ordinary religious talk, so a name or title of such words alone needs a cue. Latin spellings of the Arabic ones follow by rule.
sura: Names a sura, so a number after it is a verse. Latin spellings follow by rule.
adjective: Is a name and also a common adjective, so it needs a cue. Latin spellings follow by rule.
hereafter: Stands before the short name by which a work will be cited from now on.
sigla: Is a sign that stands in brackets for a collection of hadith, then " = ", and then its compiler.
weak-sigla: Is one of those signs that often means something else, so alone it counts only after a quotation or another sign.
formula: Says after a hadith which collections have it, then " = ", and then the name of their group.
report: Stands before such a formula, and shows that it is said of a hadith.
narrators: Stands for a group of collections after "narrated by", then " = ", and then its name.
issue: Opens the number of a journal's issue, which is no title.
