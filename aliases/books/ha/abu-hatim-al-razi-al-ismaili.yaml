- id: alam-al-nubuwwa-abu-hatim
  name:
    ar: أعلام النبوة
    en: A'lam al-Nubuwwa
  genres:
    - creed
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Proofs of Prophecy
  review:
    status: model-labelled

- id: al-zina-abu-hatim
  name:
    ar: الزينة في الكلمات الإسلامية العربية
    en: al-Zina fi al-Kalimat al-Islamiyya al-Arabiyya
  genres:
    - philology
  prominence: 2
  aliases:
    short-title:
      - كتاب الزينة
  sources:
    - work: ibn-al-nadim
      at: "240"
      for:
        - author
  review:
    status: model-labelled
