- id: uss-i-zafar
  name:
    ar: أس ظفر
    en: Uss-i Zafar
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/372
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/77
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: baghcha-yi-safa-anduz
  name:
    ar: باغچه صفا اندوز
    en: Baghcha-yi Safa-anduz
  language: ota
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/372
      for:
        - name
        - author
    - work: idah
      at: 1/162
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
