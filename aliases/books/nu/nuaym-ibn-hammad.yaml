- id: al-fitan-nuaym-ibn-hammad
  name:
    ar: الفتن
    en: al-Fitan
    translit: al-Fitan
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    english-title:
      - The Book of Tribulations
  editions:
    - shamela: 13047
  ids:
    openiti: 0228IbnHammadKhuzaci.Fitan
  review:
    status: model-labelled
