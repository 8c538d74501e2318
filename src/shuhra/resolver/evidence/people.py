"""Evidence from comparing a personal name part by part."""

from math import log1p

from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, speaks_against, speaks_for

#: Catalogues give the names of those who died after this year AH without "ibn".
_MODERN = 1280


@speaks_against(author=-3.37)
def given_differs(found: Comparison) -> float:
    """It is not: "Masʻūdī, Ḥasan" is not Ali al-Masʻudi."""
    return found.person.given < 0


@speaks_for(author=3.26)
def given_is_later(found: Comparison) -> float:
    """But it is the second half of his own: "Rashid Rida" for Muhammad Rashid Rida."""
    return found.person.given_is_later


@speaks_for(author=0.46)
def father_agrees(found: Comparison) -> float:
    """In "Ahmad ibn Ali", Ali is his father."""
    return found.person.father > 0


@speaks_for(author=0.51)
def both_agree(found: Comparison) -> float:
    """His given name and his father agree, and so does a family name."""
    return (
        found.person.given > 0 and found.person.father + found.person.second > 0 and found.person.family > 0
    )


@speaks_against(author=-2.88)
def father_differs(found: Comparison) -> float:
    """His father is someone else: "Ghazzī, Aḥmad ibn Qāsim" is not Ahmad ibn Abd al-Karim."""
    return found.person.father < 0


@speaks_against(author=-0.95)
def father_is_further(found: Comparison) -> float:
    """The father asked for is a further forebear of his, or a nisba."""
    return found.person.father_is_further


@speaks_against(author=-0.12)
def second_differs(found: Comparison) -> float:
    """The middle name of "Ahmad Umar Hashim" is not his."""
    return found.person.second < 0


@speaks_against(author=-0.5)
def forebears_differ(found: Comparison) -> float:
    """A grandfather is not in his line of fathers."""
    return min(found.person.forebears_missed, 2)


@speaks_against(author=-1.14)
def style_differs(found: Comparison) -> float:
    """Another kunya or laqab than his."""
    return (found.person.kunya < 0) + (found.person.laqab < 0)


@speaks_for(author=1.2)
def family(found: Comparison) -> float:
    """A family name, a nisba or a name that he is cited by."""
    return log1p(found.person.family)


@speaks_against(author=-1.85)
def only_forenames(found: Comparison) -> float:
    """Nothing agrees but forenames, which thousands share: "Muhammad ibn Ahmad"."""
    return not (found.person.family or (found.whole and found.honorific))


@speaks_against(author=-0.25)
def heading_missed(found: Comparison) -> float:
    """He lacks the name before the comma: "Gulpāyigānī, Muḥammad Riḍā"."""
    return min(found.person.heading_missed, 1.0)


@speaks_against(author=-0.06)
def heading_is_forename(found: Comparison) -> float:
    """The name before the comma is only a forename of his."""
    return found.person.heading_is_forename and found.person.given <= 0


@either_way(author=-0.55)
def catalogue_heading(found: Comparison) -> float:
    """The name is inverted, as in a library's catalogue, most of whose people we lack."""
    return found.person.inverted


@speaks_against(author=-3.49)
def relative(found: Comparison) -> float:
    """ "The younger", "son of" or the like."""
    return found.person.relative


@speaks_against(author=-0.88)
def shared_name_inside(found: Comparison) -> float:
    """It fits by a name that several bear, and the query says more: "Ali Isfahani"."""
    return found.name.shared is not None and not found.whole


@speaks_against(author=-1.01)
def lone_given_name(found: Comparison) -> float:
    """His given name is all that stands beside a nisba, and thousands have both."""
    return found.count == 2 and found.by_others > 0 and found.person.given > 0 and not found.name.sons


@speaks_against(author=-0.96)
def ibn_left_out(found: Comparison) -> float:
    """ "Muhammad Hasan" is asked for, and this is Muhammad ibn al-Hasan."""
    return found.ibn_left_out


@speaks_against(author=-1.52)
def modern_form(found: Comparison) -> float:
    """The heading has bare forenames, as modern names do, and he is older: "Gharīb, Muḥammad ʻAlī"."""
    is_old = found.entry.died is not None and found.entry.died[1] < _MODERN
    person = found.person
    is_bare = person.inverted and person.given and not (person.kunya or person.laqab)
    return (
        bool(is_old and is_bare)
        and not found.whole
        and not any(word.word.son_of for word in found.query.words)
    )
