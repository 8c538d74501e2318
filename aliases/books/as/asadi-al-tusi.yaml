- id: garshasb-namah
  name:
    ar: گرشاسب نامه
    en: Garshasb Namah
    translit: Garshāsb nāmah
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: esedi-i-tusi
      for:
        - name
        - author
  review:
    status: model-labelled
