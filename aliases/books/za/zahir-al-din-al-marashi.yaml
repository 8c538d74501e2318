- id: tarikh-i-tabaristan-va-ruyan-va-mazandaran
  name:
    ar: تاريخ طبرستان ورويان ومازندران
    en: Tarikh-i Tabaristan va Ruyan va Mazandaran
    translit: Tārīkh-i Ṭabaristān va Rūyān va Māzandarān
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: marasi-zahiruddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-i-gilan-va-daylamistan
  name:
    ar: تاريخ گيلان وديلمستان
    en: Tarikh-i Gilan va Daylamistan
    translit: Tārīkh-i Gīlān va Daylamistān
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: marasi-zahiruddin
      for:
        - name
        - author
  review:
    status: model-labelled
