- names:
    - ابن نجيم
    - Ibn Nujaym
  type: author
  default: zayn-al-din-ibn-nujaym
  others:
    - siraj-al-din-ibn-nujaym
  reason: Ibn Nujaym alone is the author of al-Bahr al-Ra'iq, not his younger brother.

- names:
    - ابن نباتة
  type: author
  ask:
    - ibn-nubata-al-misri
    - ibn-nubata-al-khatib

- names:
    - عبد القادر بن محمد بن عمر
  type: author
  default: al-nuaymi
  others:
    - ibn-habib-al-safadi
  reason: This author is much better known than the other of that name.
