- id: al-birr-wa-al-sila-al-husayn-ibn-al-hasan-al-marwazi
  name:
    ar: البر والصلة
    en: al-Birr wa-l-Sila
  genres:
    - hadith-collections
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13007
  ids:
    openiti: 0246HusaynMarwazi.BirrWaSila
  review:
    status: model-labelled
