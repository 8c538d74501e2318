- id: al-wuzara-wa-al-kuttab
  name:
    ar: الوزراء والكتاب
    en: al-Wuzara wa-al-Kuttab
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Viziers and Secretaries
  review:
    status: model-labelled
