- id: diwan-baba-fighani
  name:
    ar: ديوان بابا فغاني
    en: Diwan Baba Fighani
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
