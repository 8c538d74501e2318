import pytest
from hypothesis import given
from hypothesis import strategies as st

from shuhra import QueryError
from tests.helpers import services

small_db, small = services.small_db, services.small

EXACT = {
    "before 300 AH": (None, 299),
    "قبل سنة ٣٠٠ هـ": (None, 299),
    "< 300": (None, 299),
    "up to 300 A.H.": (None, 300),
    "300 AH or earlier": (None, 300),
    "after 300 AH": (301, None),
    "not before 300": (300, None),
    "from 300 AH": (300, None),
    "d. 505 AH": (505, 505),
    "before 1200 CE": (None, 595),
    "before AD 1,200": (None, 595),
    "قبل 1200م": (None, 595),
    "1200 CE": (596, 597),
    "after 1200 CE": (598, None),
    "since 1900": (1317, None),
    "700–800 AH": (700, 800),
    "بين 700 و800 هـ": (700, 800),
    "from 300 to 500 AH": (300, 500),
    "after 300 and before 500 AH": (301, 499),
    "after 1100 and before 1200 CE": (495, 595),
    "after 300 AH and before 1200 CE": (301, 595),
    "8th century AH": (701, 800),
    "from the eighth Islamic century": (701, 800),
    "since the 8th century AH": (701, None),
    "before the 4th century AH": (None, 300),
    "القرن الثامن الهجري": (701, 800),
    "القرن الحادي عشر الهجري": (1001, 1100),
    "the 12th century CE": (494, 597),
    "القرن الثاني عشر الميلادي": (494, 597),
    "القرن العشرين": (1318, 1421),
    "7th and 8th centuries AH": (601, 800),
    "between the 3rd and 8th centuries AH": (201, 800),
    "من القرن الثالث إلى القرن الخامس": (201, 500),
    "first half of the 3rd century AH": (201, 250),
    "النصف الثاني من القرن الثالث": (251, 300),
    "القرون الثلاثة الأولى": (1, 300),
    "older than 300 AH": (None, 299),
    "abad ke-8 Hijriah": (701, 800),
    "hicrî 8. yüzyıl": (701, 800),
}
CONVENTIONS = {
    "classical": (None, 1214),
    "المتقدمون": (None, 300),
    "Contemporary": (1350, None),
    "before the Mamluk period": (None, 647),
    "8th century": (701, 800),
    "before 1200": (None, 1199),
    "late 8th century AH": (767, 800),
    "about 500 AH": (490, 510),
    "الكتب القديمة": (None, 1214),
    "من الكتب القديمة": (None, 1214),
    "older classical books": (None, 1214),
    "early classical works": (None, 300),
    "late medieval": (301, 906),
    "الكتب الحديثة": (1215, None),
    "early Abbasid": (132, 304),
    "mid-Abbasid": (305, 477),
    "أواخر العصر المملوكي": (830, 923),
    "أوائل القرن الثامن الهجري": (701, 733),
    "klasik dönem": (None, 1214),
}


@pytest.mark.parametrize(("phrase", "bounds"), (EXACT | CONVENTIONS).items())
def test_bounds_are_given_and_stated(small, phrase, bounds):
    period = small.period(phrase)
    assert (period.min_ah, period.max_ah) == bounds
    assert period.convention == (phrase in CONVENTIONS) == ("tell the user" in period.message)
    assert all(str(year) in period.message for year in bounds if year)


def test_only_periods_that_reach_today_include_the_living(small):
    phrases = ["contemporary", "after 1400 AH", "21st century", "20th century", "classical"]
    assert [small.period(phrase).includes_living for phrase in phrases] == [True, True, True, False, False]
    assert [phrase for phrase in phrases if small.period(phrase).includes_undated] == ["contemporary"]


@pytest.mark.parametrize(
    "phrase",
    [
        *("", "before", "before Ibn Taymiyya", "not classical", "300 BC", "-50", "300.5", "800-700 AH"),
        *("3rd and 8th centuries", "1900 AH", "200 CE", "0th century", "after 500 and before 300", "9" * 150),
        *("classical modern", "50 BH", "50 ق هـ", "50 قبل الهجرة", "300 ق م", "born 300", "كتب الحديث"),
        300,
        None,
    ],
)
def test_a_phrase_is_understood_whole_or_refused(small, phrase):
    with pytest.raises(QueryError) as raised:
        small.period(phrase)
    assert raised.value.code == "invalid_period" and "before 300 AH" in raised.value.remedy


@given(st.integers(630, 2000))
def test_before_in_and_after_a_year_divide_time_between_them(small, year):
    before, during, after = (small.period(f"{word} {year} CE") for word in ("before", "in", "after"))
    assert (before.max_ah + 1, after.min_ah - 1) == (during.min_ah, during.max_ah)
    assert during.max_ah - during.min_ah in (1, 2)


@given(st.lists(st.sampled_from(" ".join(EXACT | CONVENTIONS).split()) | st.text(max_size=3), max_size=6))
def test_any_phrase_gives_ordered_bounds_or_a_refusal(small, words):
    try:
        period = small.period(" ".join(words))
    except QueryError as error:
        assert error.code == "invalid_period"
    else:
        bounds = [year for year in (period.min_ah, period.max_ah) if year is not None]
        assert bounds and bounds == sorted(bounds)


@pytest.mark.parametrize(
    ("phrase", "words"),
    [
        ("before 500 CE", "in or before 128 BH"),
        ("since 600 CE", "in or after 24 BH"),
        ("600-700 CE", "from 24 BH to 81 AH"),
        ("pre-Islamic", "before the Hijra"),
    ],
)
def test_bounds_before_the_hijra_are_stated(small, phrase, words):
    assert words in small.period(phrase).message
