- id: budala-namah
  name:
    ar: بدلا نامه
    en: Budala Namah
    translit: Budalā nāmah
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: kaygusuz-abdal
      for:
        - name
        - author
  review:
    status: model-labelled
