- names:
    - ابن نجيم
    - Ibn Nujaym
  type: author
  default: zayn-al-din-ibn-nujaym
  others:
    - siraj-al-din-ibn-nujaym
  reason: Ibn Nujaym alone is the author of al-Bahr al-Ra'iq, not his younger brother.
