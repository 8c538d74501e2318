- id: sifat-al-nabi
  name:
    ar: صفة النبي
    en: Sifat al-Nabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26430
  review:
    status: model-labelled
