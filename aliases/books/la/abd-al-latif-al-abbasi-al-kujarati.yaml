- id: lataif-al-lughat
  name:
    ar: لطائف اللغات
    en: Lata'if al-Lughat
    translit: Laṭāʼif al-lughāt
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: tdv
      at: gucerati
      for:
        - name
        - author
    - work: fihrist
      at: work_2427
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
