- id: munazarat-al-shakk
  name:
    ar: مناظرة الشاك
    en: Munazarat al-Shakk
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/262
      for:
        - name
        - author
    - work: hadiyya
      at: 1/667
      for:
        - author
  review:
    status: model-labelled
