- id: haft-iqlim
  name:
    ar: هفت إقليم
    en: Haft Iqlim
  language: fa
  genres:
    - geography
    - biography
  prominence: 2
  aliases:
    english-gloss:
      - The Seven Climes
  sources:
    - work: kashf
      at: 2/2044
      for:
        - name
        - author
    - work: fihrist
      at: work_2157
      for:
        - name
        - author
  review:
    status: model-labelled
