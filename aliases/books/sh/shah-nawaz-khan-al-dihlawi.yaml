- id: mirat-i-aftab-numa
  name:
    ar: مرآت آفتاب نما
    en: Mir'at-i Aftab-numa
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_3361
      for:
        - author
        - language
      says:
        name: مرآت آفتابنما
  review:
    status: model-labelled
