- id: kulliyyat-i-mir
  name:
    ar: كليات مير
    en: Kulliyyat-i Mir
  language: ur
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: dhikr-i-mir
  name:
    ar: ذكر مير
    en: Dhikr-i Mir
    translit: Dhikr-i Mīr
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: mir-muhammed-taki
      for:
        - name
        - author
  review:
    status: model-labelled
