- id: turbahnamah
  name:
    ar: تربه نامه
    en: Turbahnamah
    translit: Turbahnāmah
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: omer-fuadi
      for:
        - name
        - author
  review:
    status: model-labelled
