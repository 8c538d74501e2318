- id: kulliyyat-i-sawda
  name:
    ar: كليات سودا
    en: Kulliyyat-i Sawda
    translit: Kullīyāt-i Sawdā
  language: ur
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_8494
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
