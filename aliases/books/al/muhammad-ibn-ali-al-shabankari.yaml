- id: majma-al-ansab
  name:
    ar: مجمع الأنساب
    en: Majma al-Ansab
    translit: Majmaʻ al-ansāb
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_401
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
