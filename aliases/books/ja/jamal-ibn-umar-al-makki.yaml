- id: al-faraj-bada-al-shidda-fi-tarikh-judda
  name:
    ar: الفرج بعد الشدة في تاريخ جدة
    en: al-Faraj Ba'da al-Shidda fi Tarikh Judda
    translit: al-Faraj baʻda al-shiddah fī tārīkh Juddah
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/186
      for:
        - name
        - author
    - work: kahhala
      at: 3/154
      for:
        - name
        - author
  review:
    status: model-labelled
