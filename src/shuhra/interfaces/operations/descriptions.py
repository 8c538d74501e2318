"""What a language model, or a programmer, is told of each call."""

OVERVIEW = """\
Shuhra says which author, book or genre of the Arabic and Islamic written tradition a name means. Find the \
names in a question with mentions or resolve, pass their ids to scope, and search only the catalog_ids that \
scope returns. Never write an id from memory, and never use a year as one. An error has a code and a remedy: \
follow the remedy."""

_STATUSES = """\
Act on status:
- match: use the first candidate.
- ambiguous: several fit. Ask the user, or say which you chose.
- uncertain: the first candidate is a guess. Confirm it before you rely on it.
- not_in_catalog: identified, but this library lacks it. Say so; don't quote it or substitute another.
- no_match: nothing fits. Say so.
An edition with indexed false can't be searched; null means unknown."""

RESOLVE = f"""\
Identify one author, book or genre from its name, in Arabic or any Latin spelling. The query may add an \
author, an edition or a death year. If a limit (author, genre, period) excludes the obvious answer, it is \
given as `excluded`: tell the user.
{_STATUSES}"""

RESOLVE_MANY = f"""\
Identify several names at once. There is one result a query, in order.
{_STATUSES}"""

GET = """\
All that is known of an id from resolve: other names, dates, an author's books, a book's editions and \
commentaries, and external ids. Empty catalog_ids means that this library doesn't hold it."""

MENTIONS = f"""\
Find the authors, books and genres that a question names, in Arabic or English, with their spans. Call it on \
the user's own words, and carry every mention into scope, genres included.
{_STATUSES}"""

PERIOD = """\
Turn a phrase ("before 1200 CE", "8th century AH", "المتقدمون") into inclusive bounds on authors' death \
years, AH. Don't convert dates yourself. When convention is true, tell the user the bounds. To filter \
by a period, pass the phrase itself to scope."""

SCOPE = """\
Turn ids from resolve or mentions, and a period phrase, into the catalog_ids of the editions to search. \
Check that the names echoed in `filters` are those meant. Act on status:
- ok: search exactly catalog_ids, and pass on any notices.
- empty: search nothing. Tell the user the reason in message; never retry without the filters unasked."""

AVAILABILITY = """\
Whether it is known which editions are indexed. Unless state is ok, `indexed` is null everywhere and scope \
leaves nothing out."""
