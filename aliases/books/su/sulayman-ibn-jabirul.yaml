- id: yanbu-al-hayat
  name:
    ar: ينبوع الحياة
    en: Yanbu al-Hayat
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Fountain of Life
      - Fons Vitae
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
  review:
    status: model-labelled
