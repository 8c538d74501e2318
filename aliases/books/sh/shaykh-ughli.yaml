- id: khurshid-namah
  name:
    ar: خورشيد نامه
    en: Khurshid Namah
    translit: Khūrshīd nāmah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: seyhoglu
      for:
        - name
        - author
  review:
    status: model-labelled
