- id: taj-al-masadir
  name:
    ar: تاج المصادر
    en: Taj al-Masadir
    translit: Tāj al-maṣādir
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/269
      for:
        - name
        - author
    - work: hadiyya
      at: 1/84
      for:
        - name
        - author
    - work: kahhala
      at: 2/4
      for:
        - name
        - author
    - work: fihrist
      at: work_609
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
