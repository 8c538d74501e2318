- id: diwan-abi-nuwas
  name:
    ar: ديوان أبي نواس
    en: Diwan Abi Nuwas
  genres:
    - poetry
  prominence: 4
  review:
    status: model-labelled
