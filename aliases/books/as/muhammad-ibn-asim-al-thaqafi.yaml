- id: juz-muhammad-ibn-asim-al-thaqafi
  name:
    ar: جزء محمد بن عاصم الثقفي
    en: Juz Muhammad ibn Asim al-Thaqafi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9314
  ids:
    openiti: 0262IbnCasimIsbahani.Juz
  review:
    status: model-labelled
