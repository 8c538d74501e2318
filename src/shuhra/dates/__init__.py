"""Dates: one value for a year and one for a life, with their parser, calendar, tolerances and wording.

>>> read_date("505/1111")
Date(year=505, qualifier=None, also=None)
>>> read_lifespan("838?-923").died
Date(year=310, qualifier=None, also=311)
"""

from shuhra.dates.parsing import DateError, find_lifespans, read_date, read_lifespan
from shuhra.dates.values import Date, Lifespan

__all__ = ["Date", "DateError", "Lifespan", "find_lifespans", "read_date", "read_lifespan"]
