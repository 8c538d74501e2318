- id: diwan-urfi
  name:
    ar: ديوان عرفي
    en: Diwan Urfi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/414
      for:
        - author
    - work: fihrist
      at: work_453
      for:
        - name
        - author
  review:
    status: model-labelled
