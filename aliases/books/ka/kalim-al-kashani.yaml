- id: diwan-kalim
  name:
    ar: ديوان كليم
    en: Diwan Kalim
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_128
      for:
        - name
        - author
  review:
    status: model-labelled
