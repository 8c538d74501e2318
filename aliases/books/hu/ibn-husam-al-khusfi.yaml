- id: khawaran-namah
  name:
    ar: خاوران نامه
    en: Khawaran Namah
    translit: Khāwarān nāmah
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_6010
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
