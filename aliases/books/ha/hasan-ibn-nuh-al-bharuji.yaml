- id: kitab-al-azhar-wa-majma-al-anwar
  name:
    ar: كتاب الأزهار ومجمع الأنوار
    en: Kitab al-Azhar wa-Majma al-Anwar
    translit: Kitāb al-Azhār wa-majmaʻ al-anwār
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kahhala
      at: 3/299
      for:
        - author
    - work: fihrist
      at: work_10799
      for:
        - name
        - author
  review:
    status: model-labelled
