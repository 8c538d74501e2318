- id: makhzan-al-islam
  name:
    ar: مخزن الإسلام
    en: Makhzan al-Islam
  language: ps
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
    - work: fihrist
      at: work_323
      for:
        - name
        - author
  review:
    status: model-labelled
