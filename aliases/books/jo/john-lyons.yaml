- id: al-lugha-wa-ilm-al-lugha
  name:
    ar: اللغة وعلم اللغة
    en: al-Lugha wa-Ilm al-Lugha
  language: en
  genres:
    - philology
  prominence: 1
  aliases:
    english-title:
      - Language and Linguistics
  editions:
    - shamela: 10748
      publisher: دار النهضة العربية
  review:
    status: model-labelled
