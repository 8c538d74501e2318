- id: mahmud-wa-ayaz
  name:
    ar: محمود وأياز
    en: Mahmud wa-Ayaz
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20362
      for:
        - name
        - author
  review:
    status: model-labelled
