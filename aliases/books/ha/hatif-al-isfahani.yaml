- id: diwan-hatif
  name:
    ar: ديوان هاتف
    en: Diwan Hatif
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20691
      for:
        - author
  review:
    status: model-labelled
