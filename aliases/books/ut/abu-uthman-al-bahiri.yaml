- id: fawaid-abi-uthman-al-bahiri
  name:
    ar: فوائد أبي عثمان البحيري
    en: Fawa'id Abi Uthman al-Bahiri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29953
      canonical: true
      reason: Part two, the first of the parts in the library.
    - shamela: 29948
      supplement: true
    - shamela: 29951
      supplement: true
    - shamela: 29952
      supplement: true
    - shamela: 29959
      supplement: true
    - shamela: 29960
      supplement: true
    - shamela: 29961
      supplement: true
  ids:
    openiti: 0451AbuCuthmanBuhayri.Fawaid
  review:
    status: model-labelled
