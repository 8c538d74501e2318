- id: jam-i-jam
  name:
    ar: جام جم
    en: Jam-i Jam
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/533
      for:
        - author
    - work: fihrist
      at: work_20075
      for:
        - name
        - author
  review:
    status: model-labelled
