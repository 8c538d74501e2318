- id: bahar-i-danish
  name:
    ar: بهار دانش
    en: Bahar-i Danish
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - Springtime of Knowledge
  sources:
    - work: fihrist
      at: work_1151
      for:
        - name
        - author
  review:
    status: model-labelled
