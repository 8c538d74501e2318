- id: al-mujam-al-mufassal-fi-shawahid-al-arabiyya
  name:
    ar: المعجم المفصل في شواهد العربية
    en: al-Mu'jam al-Mufassal fi Shawahid al-Arabiyya
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 14277
  review:
    status: model-labelled
