- id: al-muqtarib-fi-bayan-al-mudtarib
  name:
    ar: المقترب في بيان المضطرب
    en: al-Muqtarib fi Bayan al-Mudtarib
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8562
  review:
    status: model-labelled
