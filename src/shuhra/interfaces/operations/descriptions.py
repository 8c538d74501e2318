"""What a language model, or a programmer, is told of each call."""

OVERVIEW = """\
Shuhra says which author, book or genre of the Arabic and Islamic written tradition a name means. Give the \
user's question to interpret, pass its filters to scope, and search only the catalog_ids that scope \
returns. Never write an id from memory, and never use a year as one. An error has a code and a remedy: \
follow the remedy."""

_STATUSES = """\
Act on status:
- match: use the first candidate.
- ambiguous: several fit. Ask the user, or say which you chose.
- uncertain: the first candidate is a guess. Confirm it before you rely on it.
- not_in_catalog: identified, but this library lacks it. Say so; don't quote it or substitute another.
- no_match: nothing fits. Say so.
A named group (the six books, the four imams) has the type genre, and lists its members.
An edition with indexed false can't be searched; null means unknown."""

RESOLVE = f"""\
Identify one author, book or genre. The query is a name in any script or spelling, a whole citation as it \
stands, or an id or address from Wikidata, VIAF, LC, OpenITI or Shamela. `parsed` shows how it was read, \
with any volume and page. Put what else you know in `evidence`, as text: it is weighed, and can rule a \
candidate out. `author`, `genre` and `period` are strict limits; if one excludes the obvious answer, that is \
given as `excluded`: tell the user.
{_STATUSES}"""

RESOLVE_MANY = f"""\
Identify several names, citations or ids at once. There is one result a query, in order.
{_STATUSES}"""

GET = """\
All that is known of an id from resolve: other names, dates, an author's school, teachers, students and \
books, a book's editions and commentaries, a group's members, and external ids. in_catalog says whether this \
library holds it."""

MENTIONS = f"""\
Find the authors, books, genres and groups that a text names, with their spans. To learn what a question \
asks to search, call interpret instead. With no `relation`, an id goes in scope's authors, books or genres, \
by its type. Otherwise the text does not mean its own books, and `relation` names the filter to use:
- students_of ("Ibn Taymiyya's students"), teachers_of, derived_from ("commentaries on Sahih al-Bukhari"): \
put the id in that list, even if the status is not_in_catalog.
- exclude ("scholars other than Ibn Taymiyya"): put it by its type inside exclude.
A school's name comes as its genre of law; beside another subject, use the filter schools in its place.
`locator` is a cited volume, page or hadith number. Periods are not mentions: pass the user's phrase to scope.
{_STATUSES}"""

INTERPRET = """\
Call this first, on the user's own words, to learn which books to search. It tells a source ("what does X \
say") from a topic ("who was X"), and reads schools, classes of people, periods, comparisons and exclusions. \
Act on status:
- scoped: pass `filters` to scope as they are.
- unrestricted: call scope with no filters. Don't filter by `topics`: the answer is in other people's books.
- ask: put `ask` to the user, and call again with the fuller name. If you can't, `filters` covers each choice.
Tell the user of any assumption in message."""

PERIOD = """\
Turn a phrase ("before 1200 CE", "8th century AH", "المتقدمون", "older books") into inclusive bounds on \
authors' death years, AH. Don't convert dates yourself. When convention is true, tell the user the bounds. \
To filter by a period, pass the phrase itself to scope."""

SCOPE = """\
Turn the filters from interpret, or ids from resolve, into the catalog_ids of the editions to search. The \
ids of one list are alternatives, and a book must meet every kind of filter. So:
- A's books on a subject: {"authors": [A], "genres": [G]}
- compare author A with book B: {"any_of": [{"authors": [A]}, {"books": [B]}]}
- commentaries on B: {"derived_from": [B], "derived_as": ["commentary-on"]}
- A's students: {"students_of": [A]}
- anyone but A: {"exclude": {"authors": [A]}}
- Hanbali law: its genre. Hanbali authors on any subject: {"schools": ["hanbali"]}
Check that the names in message are those meant. Act on status:
- ok: search exactly catalog_ids, and pass on any notices.
- empty: search nothing. If a notice offers any_of and the user meant either, call again with it. Otherwise \
tell the user the reason in message; never retry without the filters unasked."""

AVAILABILITY = """\
Whether it is known which editions are indexed. Unless state is ok, `indexed` is null everywhere and scope \
leaves nothing out."""
