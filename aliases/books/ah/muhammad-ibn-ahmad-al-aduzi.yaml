- id: nuzhat-al-jullas-muhammad-ibn-ahmad-al-aduzi
  name:
    ar: نزهة الجلاس لمحمد بن أحمد الأدوزي
    en: Nuzhat al-Jullas li-Muhammad ibn Ahmad al-Aduzi
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 9/11
      for:
        - name
        - author
  review:
    status: model-labelled
