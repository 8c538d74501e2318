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
  ask:
    - al-nuaymi
    - ibn-habib-al-safadi

- names:
    - أحمد بن عبد الله بن أحمد
  type: author
  ask:
    - abu-nuaym-al-isbahani
    - ibn-zaydun
    - ahmad-ibn-abd-allah-al-bali
    - abu-mansur-al-farghani
