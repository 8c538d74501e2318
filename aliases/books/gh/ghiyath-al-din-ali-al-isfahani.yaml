- id: danish-namah-i-jahan
  name:
    ar: دانش نامه جهان
    en: Danish Namah-i Jahan
    translit: Dānish nāmah-i jahān
  language: fa
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: fihrist
      at: work_3
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
