- id: anashid-abi-mazin
  name:
    ar: أناشيد أبي مازن
    en: Anashid Abi Mazin
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 96173
  review:
    status: model-labelled
