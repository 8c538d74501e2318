id: poets-of-the-muallaqat
name:
  ar: أصحاب المعلقات
  en: The Poets of the Mu'allaqat
  translit: Ashab al-Mu'allaqat
prominence: 3
members:
  authors:
    - imru-al-qays
    - tarafa-ibn-al-abd
    - zuhayr-ibn-abi-sulma
    - labid-ibn-rabia
    - amr-ibn-kulthum
    - antara-ibn-shaddad
    - al-harith-ibn-hilliza
aliases:
  known-as:
    - شعراء المعلقات
    - أصحاب المعلقات السبع
    - The Mu'allaqat poets
    - Muallaka şairleri
    - Penyair Muallaqat
    - Les poètes des Mu'allaqat
    - Die Dichter der Mu'allaqat
    - Поэты муаллак
note: The seven poets of al-Zawzani's selection; other selections have nine or ten.
review:
  status: model-labelled
