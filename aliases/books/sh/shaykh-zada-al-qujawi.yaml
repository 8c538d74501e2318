- id: sharh-qawaid-al-irab
  name:
    ar: شرح قواعد الإعراب
    en: Sharh Qawa'id al-I'rab
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 19236
      editor: إسماعيل إسماعيل مروة
      publisher: دار الفكر المعاصر
      place: بيروت
      year: 1416/1995
  relations:
    commentary-on:
      - al-irab-an-qawaid-al-irab
  sources:
    - work: shamela
      at: "19236"
      for:
        - name
        - author
  review:
    status: model-labelled
