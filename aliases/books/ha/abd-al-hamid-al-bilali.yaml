- id: al-bayan-fi-madakhil-al-shaytan
  name:
    ar: البيان في مداخل الشيطان
    en: al-Bayan fi Madakhil al-Shaytan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 35115
  review:
    status: model-labelled
