- id: diwan-saib
  name:
    ar: ديوان صائب
    en: Diwan Sa'ib
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/295
      for:
        - author
    - work: fihrist
      at: work_20690
      for:
        - name
        - author
  review:
    status: model-labelled
