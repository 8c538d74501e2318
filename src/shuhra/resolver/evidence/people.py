"""Evidence from comparing a personal name part by part."""

from math import log1p

from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, objects, speaks_against, speaks_for

#: Catalogues give the names of those who died after this year AH without "ibn".
MODERN = 1280


@objects("author")
def given_differs(found: Comparison) -> float:
    """The query has another given name than the candidate's: "Masʻūdī, Ḥasan" against Ali al-Masʻudi."""
    return found.person.given < 0 and not (found.person.given_is_later or found.exact)


@either_way("author")
def given_is_later(found: Comparison) -> float:
    """The query's given name is the candidate's second name: "Rashid Rida" for Muhammad Rashid Rida."""
    return found.person.given_is_later


@objects("author")
def given_left_out(found: Comparison) -> float:
    """The query lacks the given name, so may mean the father: "Hifni Nasif" against Malak Hifni Nasif."""
    name, parts = found.name, found.entry.parts or {}
    first = name.terms[found.aligned.pairs[0][0]]
    is_left = (
        found.head_left and not found.person.given > 0 and name.terms[name.head] in parts.get("given", ())
    )
    return name.weights[name.head] if is_left and first in parts.get("second", ()) else 0.0


@speaks_for("author")
def father_agrees(found: Comparison) -> float:
    """The father's name in the query is that of the candidate's father: the Ali of "Ahmad ibn Ali"."""
    return found.person.father > 0


@objects("author")
def father_differs(found: Comparison) -> float:
    """The query names another father: "Ghazzī, Aḥmad ibn Qāsim" against Ahmad ibn Abd al-Karim."""
    return found.person.father < 0


@speaks_against("author")
def father_is_further(found: Comparison) -> float:
    """The father in the query is a more distant forebear of the candidate: "Ahmad ibn Hanbal"."""
    return found.person.father_is_further


@speaks_against("author")
def forebears_differ(found: Comparison) -> float:
    """The query names a grandfather who is not in the candidate's line of fathers."""
    return min(found.person.forebears_missed, 2)


@speaks_against("author")
def anothers_line(found: Comparison) -> float:
    """The query is, name for name, another person's line of fathers."""
    is_anothers = found.query.is_a_name and not (found.exact or found.dates)
    return is_anothers and sum(word.word.son_of for word in found.query.words) > 1


@speaks_against("author")
def style_differs(found: Comparison) -> float:
    """The query has another kunya or laqab than the candidate's: "Abu Bakr" against Abu Hamid."""
    return (found.person.kunya < 0) + (found.person.laqab < 0)


@speaks_for("author")
def nothing_against(found: Comparison) -> float:
    """The person has every word of the query, in its usual spelling, and no part of the name differs."""
    return found.count > 1 and found.is_usually_spelt and not (found.missed or found.person.conflicts)


@speaks_for("author")
def family(found: Comparison) -> float:
    """The query has the candidate's family name, nisba or nickname."""
    return log1p(found.person.family)


@speaks_for("author")
def nisba_added(found: Comparison) -> float:
    """The query is the candidate's name and then one more nisba, of which people have many: "… al-Maliki"."""
    if not (found.covers and found.name.cited) or found.person.conflicts:
        return 0.0
    last = found.query.required.bit_length() - 1
    is_nisba = found.missed_words == 1 << last and found.query.words[last].word.stem.endswith(("i", "ي"))
    return found.entry.prominence / 5 if is_nisba else 0.0


@speaks_against("author")
def only_forenames(found: Comparison) -> float:
    """Nothing agrees but forenames, which thousands share: "Muhammad ibn Ahmad"."""
    is_modern_name = found.is_only_its_name and found.count > 2 and not found.name.sons
    return not (found.person.family or is_modern_name or (found.whole and found.honorific))


@objects("author")
def bare_forenames(found: Comparison) -> float:
    """The query is bare forenames, as many later names are: "Ali Riza" against Ali al-Rida."""
    is_bare = found.count > 1 and not (found.person.family or found.honorific or found.name.sons)
    return is_bare and any(
        found.name.articles >> at & 1 > found.query.words[asked].word.definite
        for at, asked, _ in found.aligned.pairs
    )


@speaks_for("author")
def field_agrees(found: Comparison) -> float:
    """The query says what a person is known as, and this bearer of the name is that: "al-Razi physician"."""
    return found.has_field and found.name.shared is not None


@speaks_against("author", "book", "genre")
def field_differs(found: Comparison) -> float:
    """The query says what a person is known as, and the candidate is not known as that."""
    return bool(found.query.fields) and not (found.has_field or found.honorific)


@objects("author")
def heading_missed(found: Comparison) -> float:
    """The query's surname is not among the candidate's names: "Ustādī, Riḍā" against ʿAlī al-Riḍā."""
    return found.person.inverted and not (found.person.heading_agrees or found.exact)


@either_way("author")
def catalogue_heading(found: Comparison) -> float:
    """The query has its surname first, as in library catalogues, most of whose people have no record."""
    return found.person.inverted


@objects("author")
def relative(found: Comparison) -> float:
    """The query seems to name a relative of the candidate: "Ibn Khaldun the younger"."""
    return found.person.relative and not found.exact


@objects("author")
def pseudo_author(found: Comparison) -> float:
    """The query means someone who wrote under the candidate's name: "Pseudo-Jahiz"."""
    return "pseudo" in found.query.roles


@speaks_against("author")
def shared_name_inside(found: Comparison) -> float:
    """The name that fits is one that several people bear, and the query says more: "Ali Isfahani"."""
    return found.name.shared is not None and not found.whole


@speaks_against("author")
def lone_given_name(found: Comparison) -> float:
    """The query is only a given name and a nisba, a pair that many people bear: "Ahmad al-Misri"."""
    return found.count == 2 and found.by_others > 0 and found.person.given > 0 and not found.name.sons


@speaks_against("author", "book")
def ibn_left_out(found: Comparison) -> float:
    """The query lacks an "ibn" within the candidate's name: "Muhammad Hasan" for Muhammad ibn al-Hasan."""
    return found.ibn_left_out


@speaks_against("author")
def ibn_put_in(found: Comparison) -> float:
    """The query is a line of fathers, and the candidate's name has no "ibn": "Ali ibn Yusuf ibn Musa"."""
    return found.ibn_put_in and not found.name.sons and not found.by_others


@speaks_against("author")
def modern_form(found: Comparison) -> float:
    """The query is in the form of a modern name, and the candidate lived earlier: "Gharīb, Muḥammad ʻAlī"."""
    person, died = found.person, found.entry.died
    is_bare = person.inverted and person.given and not (person.kunya or person.laqab or found.whole)
    if not (is_bare and died and died[1] < MODERN):
        return 0.0
    return not any(word.word.son_of for word in found.query.words)


@objects("author", "book")
def initials(found: Comparison) -> float:
    """The query has initials, as modern names do, and the candidate lived earlier: "Husseni, M."."""
    died = found.entry.died
    return found.query.initials and not found.author_words and died is not None and died[1] < MODERN
