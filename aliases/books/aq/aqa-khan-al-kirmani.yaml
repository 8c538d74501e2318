- id: nama-yi-bastan
  name:
    ar: نامه باستان
    en: Nama-yi Bastan
  language: fa
  genres:
    - history
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_1229
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
