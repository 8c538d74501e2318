- id: al-muqtarib-fi-bayan-al-mudtarib
  name:
    ar: المقترب في بيان المضطرب
    en: al-Muqtarib fi Bayan al-Mudtarib
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8562
      publisher: دار ابن حزم
      year: 1422/2001
  review:
    status: model-labelled
