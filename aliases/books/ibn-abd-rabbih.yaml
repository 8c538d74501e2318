- id: al-iqd-al-farid
  name:
    ar: العقد الفريد
    en: al-Iqd al-Farid
  genres:
    - literature
  prominence: 4
  aliases:
    english-title:
      - The Unique Necklace
  editions:
    - shamela: 23789
  review:
    status: model-labelled
