- id: musnad-al-bazzar
  name:
    ar: مسند البزار
    en: Musnad al-Bazzar
  genres:
    - hadith-collections
    - hadith-defects
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - البحر الزخار
  editions:
    - shamela: 12981
  review:
    status: model-labelled
