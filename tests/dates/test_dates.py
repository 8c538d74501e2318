import pytest
from convertdate import gregorian, islamic, julian

from shuhra.dates import Date, DateError, find_lifespans, read_date, read_lifespan
from shuhra.dates.calendar import common_years, hijri_years
from shuhra.dates.wording import date_words


def test_the_calendar_agrees_with_convertdate():
    def new_year(year):
        return (julian if year <= 1582 else gregorian).to_jd(year, 1, 1)

    for year in range(623, 2200):
        first, last = (islamic.from_jd(day)[0] for day in (new_year(year), new_year(year + 1) - 1))
        assert hijri_years(year) == (first, last)
        assert common_years(first)[1] == year == common_years(last)[0]


def test_there_is_no_year_zero():
    assert hijri_years(622) == (-1, 1)
    assert common_years(-1) == (621, 622)


@pytest.mark.parametrize(
    ("text", "date"),
    [
        *(
            (text, Date(505))
            for text in ("505", "505.0", "٥٠٥", "505 هـ", "d. 505/1111", "1111/505", "AH 505")
        ),
        *(
            (text, Date(505))
            for text in ("(ö. 505/1111)", "505 AH (1111 CE)", "450-505", "505/1111-12", "505H")
        ),
        *(
            (text, Date(505))
            for text in ("450/1058-505/1111", "450-505/1058-1111", "توفي سنة ۵۰۵", "ت٥٠٥ﻫ/١١١١م")
        ),
        ("b. 450, d. 505", Date(505)),
        ("1,111", Date(1111)),
        ("نحو 505", Date(505, "about")),
        ("505?", Date(505, "about")),
        ("after 505", Date(505, "after")),
        ("595 or 596", Date(595, None, 596)),
        ("599 or 600", Date(599, None, 600)),
        ("about 80 BH", Date(-80, "about")),
        ("80 ق هـ", Date(-80)),
        ("-80", Date(-80)),
        ("8th century", Date(800, "century")),
        ("القرن الثالث عشر الهجري", Date(1300, "century")),
        ("1111 CE", Date(504, None, 505)),
        ("1111-12-19", Date(504, None, 505)),
    ],
)
def test_one_date(text, date):
    assert read_date(text) == date
    assert read_date(date_words(date)) == date


@pytest.mark.parametrize(
    ("text", "born", "died"),
    [
        ("838?-923", 224, 310),
        ("915 or 16-965", 303, 354),
        ("-1013", None, 403),
        ("ca. 1423-ca. 1520", 826, 926),
        ("b. 972", 361, None),
        ("1879-", 1296, None),
        ("1143 او 1144-1219", 538, 616),
        ("1116 (ca.)-1201", 510, 597),
        ("-approximately 947", None, 335),
        ("d. -1360 or 1361", None, 762),
        ("1263-328", 661, 728),
        ("727-771 هـ", 727, 771),
        ("1332-05-27 1406-03-17", 732, 808),
    ],
)
def test_a_library_heading(text, born, died):
    lifespan = read_lifespan(text)
    for date, year in ((lifespan.born, born), (lifespan.died, died)):
        assert date is None if year is None else date.years[0] <= year <= date.years[1]


@pytest.mark.parametrize(
    "text",
    [
        "active 12th century",
        "12th cent.",
        "fl. ca. 1150s",
        "fl. mid 12th c.",
        "active 11th century-12th century",
    ],
)
def test_an_activity_bounds_the_death(text):
    first, last = read_lifespan(text).death_years
    assert 350 < first <= 560 <= last < 700


def test_a_year_with_no_era_is_read_both_ways():
    assert [reading.died.year for reading in read_lifespan("d. 728").readings] == [728, 109]
    assert [reading.died.year for reading in read_lifespan("d. 1905").readings] == [1322]


@pytest.mark.parametrize(
    "text", ["", "soon", "0", "505 and more", "99999", "1985", "505, 606", "700-300", "2/1410"]
)
def test_what_is_no_date_is_refused(text):
    with pytest.raises(DateError):
        read_date(text)


@pytest.mark.parametrize(
    ("text", "words", "of_a_life"),
    [
        ("Ibn Taymiyya (d. 728/1328), Minhaj", "d. 728/1328", True),
        ("Tabari, 838?-923.", "838?-923", True),
        ("al-Ibar (1985)", "1985", False),
        ("Beirut - 1985", "1985", False),
    ],
)
def test_dates_are_found_in_a_text(text, words, of_a_life):
    (found,) = find_lifespans(text)
    assert (text[found.start : found.end], found.of_a_life) == (words, of_a_life)


@pytest.mark.parametrize(
    ("text", "date"),
    [("Wasa'il al-Shi’ah 505", "505"), ("li-sanat 1354 hijrīyah", "1354 hijrīyah"), ("تُوفي 505", "تُوفي 505")],
)
def test_an_apostrophe_or_a_mark_does_not_end_a_word(text, date):
    assert [found.lifespan.text for found in find_lifespans(text)] == [date]
