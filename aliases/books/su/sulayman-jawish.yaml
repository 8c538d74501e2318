- id: al-tuhfa-al-saniyya-fi-tarikh-al-qustantiniyya
  name:
    ar: التحفة السنية في تاريخ القسطنطينية
    en: al-Tuhfa al-Saniyya fi Tarikh al-Qustantiniyya
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/262
      for:
        - name
        - author
    - work: hadiyya
      at: 1/408
      for:
        - name
        - author
    - work: idah
      at: 1/251
      for:
        - name
        - author
  review:
    status: model-labelled
