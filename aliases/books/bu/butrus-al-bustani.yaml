- id: muhit-al-muhit
  name:
    ar: محيط المحيط
    en: Muhit al-Muhit
    translit: Muḥīṭ al-Muḥīṭ
  genres:
    - dictionaries
  prominence: 3
  sources:
    - work: hadiyya
      at: 1/233
      for:
        - name
        - author
    - work: kahhala
      at: 3/48
      for:
        - name
        - author
  review:
    status: model-labelled
