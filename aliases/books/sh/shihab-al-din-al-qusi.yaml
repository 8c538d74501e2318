- id: mujam-al-shuyukh-shihab-al-din-al-qusi
  name:
    ar: معجم الشيوخ لشهاب الدين القوصي
    en: Mu'jam al-Shuyukh li-Shihab al-Din al-Qusi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/263
      for:
        - author
      says:
        name: معجم كبير
  review:
    status: model-labelled
