- id: timurnama-abd-allah-hatifi
  name:
    ar: تيمورنامه
    en: Timurnama
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_9611
      for:
        - name
        - author
  review:
    status: model-labelled
