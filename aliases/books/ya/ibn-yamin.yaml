- id: diwan-ibn-yamin
  name:
    ar: ديوان ابن يمين
    en: Diwan Ibn Yamin
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20654
      for:
        - name
        - author
  review:
    status: model-labelled
