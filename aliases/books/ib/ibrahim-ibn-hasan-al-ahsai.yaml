- id: daf-al-asa
  name:
    ar: دفع الأسى في أذكار الصبح والمسا
    en: Daf al-Asa fi Adhkar al-Subh wa-l-Masa
    translit: Dafʻ al-asá fī adhkār al-ṣubḥ wa-al-masā
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/31
      for:
        - name
        - author
    - work: idah
      at: 1/473
      for:
        - name
        - author
    - work: kahhala
      at: 1/20
      for:
        - name
        - author
  review:
    status: model-labelled
