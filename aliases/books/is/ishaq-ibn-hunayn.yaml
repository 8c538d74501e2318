- id: tarikh-al-atibba
  name:
    ar: تاريخ الأطباء
    en: Tarikh al-Atibba
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/198
      for:
        - name
        - author
    - work: kahhala
      at: 2/233
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "356"
      for:
        - name
        - author
  review:
    status: model-labelled
