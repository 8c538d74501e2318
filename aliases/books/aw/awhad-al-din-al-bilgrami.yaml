- id: nafais-al-lughat
  name:
    ar: نفائس اللغات
    en: Nafa'is al-Lughat
    translit: Nafāʼis al-lughāt
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: tdv
      at: bilgrami-evhaduddin
      for:
        - name
        - author
  review:
    status: model-labelled
