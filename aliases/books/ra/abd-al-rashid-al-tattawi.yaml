- id: farhang-i-rashidi
  name:
    ar: فرهنك رشيدي
    en: Farhang-i Rashidi
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: idah
      at: 2/189
      for:
        - name
        - author
    - work: fihrist
      at: work_1373
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntakhab-al-lughat
  name:
    ar: منتخب اللغات
    en: Muntakhab al-Lughat
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: fihrist
      at: work_612
      for:
        - name
        - author
  review:
    status: model-labelled
