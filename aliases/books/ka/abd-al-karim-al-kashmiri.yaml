- id: bayan-i-waqi
  name:
    ar: بيان واقع
    en: Bayan-i Waqi
    translit: Bayān-i wāqiʻ
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_6697
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
