import pytest

from tests.helpers.mentions import found

BUKHARI, MUSLIM, SAHIHS = "book:sahih-al-bukhari", "book:sahih-muslim", "genre:two-sahihs"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("«إنما الأعمال بالنيات» متفق عليه", [("متفق عليه", SAHIHS)]),
        ("وهو حديث مُتَّفَقٌ عَلَيْهِ كما ترى", [("مُتَّفَقٌ عَلَيْهِ", SAHIHS)]),
        ('"Do not be angry." (Agreed upon)', [("Agreed upon", SAHIHS)]),
        ("رواه الشيخان", [("الشيخان", SAHIHS)]),
        ("أخرجه الأربعة", [("الأربعة", "genre:four-sunan")]),
        ("«لا تغضب» (خ) و(م)", [("خ", BUKHARI), ("م", MUSLIM)]),
        ("«الدين النصيحة» (م)", [("م", MUSLIM)]),
        ("لا تغضب (خ م د)", [("خ", BUKHARI), ("م", MUSLIM), ("د", "book:sunan-abi-dawud")]),
    ],
)
def test_a_formula_names_its_collections(curated, text, expected):
    assert found(curated, text) == expected


def test_the_five_are_ahmad_and_the_four_sunan(curated):
    (mention,) = curated.mentions("رواه الخمسة")
    members = {member.id for member in mention.candidates[0].members}
    assert members - {one.id for one in curated.resolve("السنن الأربعة").candidates[0].members} == {
        "book:musnad-ahmad"
    }


@pytest.mark.parametrize(
    "text",
    [
        "وهذا أمر متفق عليه بين الناس",
        "They agreed upon a price.",
        "حضر الخمسة",
        "طبع سنة 1990 (م)",
        "(د) الشرط الرابع",
        "فليتأمل القارئ ذلك",
    ],
)
def test_the_same_words_elsewhere_name_nothing(curated, text):
    assert found(curated, text) == []
