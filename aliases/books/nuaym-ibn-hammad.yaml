- id: al-fitan-nuaym-ibn-hammad
  name:
    ar: الفتن
    en: al-Fitan
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    english-gloss:
      - The Book of Tribulations
  editions:
    - shamela: 13047
  review:
    status: model-labelled
