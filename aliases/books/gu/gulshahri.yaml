- id: falak-namah
  name:
    ar: فلك نامه
    en: Falak Namah
    translit: Falak nāmah
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: gulsehri
      for:
        - name
        - author
  review:
    status: model-labelled
