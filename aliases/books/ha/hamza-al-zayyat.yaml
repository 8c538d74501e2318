- id: kitab-al-qiraa-hamza-al-zayyat
  name:
    ar: كتاب القراءة لحمزة الزيات
    en: Kitab al-Qira'a li-Hamza al-Zayyat
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 4/78
      for:
        - name
        - author
    - work: hadiyya
      at: 1/336
      for:
        - name
        - author
    - work: idah
      at: 2/322
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-faraid-hamza-al-zayyat
  name:
    ar: كتاب الفرائض لحمزة الزيات
    en: Kitab al-Fara'id li-Hamza al-Zayyat
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 4/78
      for:
        - name
        - author
    - work: hadiyya
      at: 1/336
      for:
        - name
        - author
    - work: idah
      at: 2/318
      for:
        - name
        - author
  review:
    status: model-labelled
