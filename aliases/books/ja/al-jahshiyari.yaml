- id: al-wuzara-wa-al-kuttab
  name:
    ar: الوزراء والكتاب
    en: al-Wuzara wa-l-Kuttab
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Viziers and Secretaries
  sources:
    - work: kahhala
      at: 10/275
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "141"
      for:
        - name
        - author
  review:
    status: model-labelled
