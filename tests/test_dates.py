import pytest

from shuhra.resolver.dates import distance, lift_date


@pytest.mark.parametrize(
    "date",
    ["d. 728", "(d. 728/1328)", "(661-728 AH)", "1263-1328", "AH 728", "728H", "d. 1328 CE", "(ö. 728/1328)",
     "ت ٧٢٨", "(المتوفى: 728هـ)", "توفي سنة ۷۲۸", "1263–1328 م", "b. 661"],
)  # fmt: skip
def test_ways_to_write_one_date(date):
    rest, lifted = lift_date(f"Taymiyya {date}", bare=True)
    assert rest.strip(" ,()") == "Taymiyya"
    assert distance(lifted, [728, 728]) == 0
    assert distance(lifted, [505, 505]) > 100


@pytest.mark.parametrize("title", ["40 Hadith", "1001 Nights", "200 سؤال وجواب", "Juz 30"])
def test_a_number_in_a_title_is_no_date(title):
    assert lift_date(title, bare=False) == (title, None)


def test_a_year_of_printing_cannot_contradict():
    assert not lift_date("al-Muwafaqat (1997)", bare=False)[1].firm
    assert lift_date("al-Muwafaqat (790)", bare=False)[1].firm
