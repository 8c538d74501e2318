frame: Stands before the source that the answer must come from, as in "according to".
frame-after: Says the same after the name.
as: Makes a frame of the verb after it, as in "as X presents it".
view: Stands before someone whose view is asked for.
view-after: Stands after them.
words: Stands before someone whose words are asked for.
verb: Is a verb of saying that may stand before its subject or after it.
said: Is a plain verb of saying, or a noun for what was said. It stands after its subject.
holds: Is a verb of judging or explaining that stands after its subject.
said-last: Ends a sentence that asks for the words or the view of the first name in it.
present: Asks in the present tense, which of a dead author means his books.
'on': Follows a name that opens a request, and introduces its subject.
passage: Follows a book, and names the passage that it explains.
in: Stands before the book or the shelf in which to look.
in-after: Says the same after it.
locative: Follows an apostrophe, and means "in".
about-after: Makes the name before it the subject.
compare: Opens a list of sources to compare.
and: Joins the names of a list.
by: Stands between a title and its author.
except: Stands before a class of people that is left out.
elsewhere: Asks for an author's other books too.
filler: May stand between a cue and a name.
asks: Opens a question that is not answered by yes or no, or a request.
whether: Opens a question that is answered by yes or no.
who: Stands before a verb whose subject is asked for, so the name after it is the object.
doubts: Asks for a ruling, or whether something is so. Whoever was quoted beforehand is then no source.
weighs: Asks for a hadith's soundness or sense, which its collection doesn't give.
facts: Asks about a person, a book or a school, and not for what they say.
defines: Stands before something that is to be defined.
follows: Stands before the school that the asker follows.
commentary-on: Names books that explain another.
abridgement-of: Names books that shorten another.
people: Names scholars in general. The words beside it say which.
works: Names books in general. The words beside it say which.
school: Makes the name beside it a school.
law: Makes the school beside it its books of law.
link: May stand between the words that describe one class.
everyone: Names people whose words are in books of every kind, so that asking for them narrows nothing.
commentators: Names exegetes, if the question speaks of the Qur'an.
scripture: Speaks of the Qur'an.
second-opinion: Asks what others make of the words that are quoted after it.
cited: Stands before a collection that is cited in passing.
article: Shows that the one word after it is no person's name.
two-way: 'Is about the name after it, if nothing follows: "the definition of the Sufis".'
object: Opens a word that is a verb's object, and not its subject.
copula: Makes a verb after the name passive, as in "is X considered".
between: Stands before schools whose difference is asked for.
narrated: Makes a compiler stand for his collection.
shelf: Is in the name of a field's books, and not of its people.
conjunction: Is joined to the start of the next word.
prefix: Is joined to the start of a word, after any conjunction.
ending: May be joined to the end of any word of these lists.
