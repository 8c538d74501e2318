- id: maalim-al-awqat
  name:
    ar: معالم الأوقات
    en: Ma'alim al-Awqat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/204
      for:
        - name
        - author
    - work: hadiyya
      at: 1/632
      for:
        - name
        - author
  review:
    status: model-labelled
