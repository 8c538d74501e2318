- id: al-kalimat-al-hisan-fi-bayan-uluww-al-rahman
  name:
    ar: الكلمات الحسان في بيان علو الرحمن
    en: al-Kalimat al-Hisan fi Bayan Uluww al-Rahman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 37343
  review:
    status: model-labelled
