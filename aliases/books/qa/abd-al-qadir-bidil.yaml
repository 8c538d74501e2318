- id: diwan-bidil
  name:
    ar: ديوان بيدل
    en: Diwan Bidil
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: idah
      at: 1/494
      for:
        - name
        - author
    - work: fihrist
      at: work_20667
      for:
        - name
        - author
  review:
    status: model-labelled
