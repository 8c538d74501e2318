- id: diwan-manuchihri
  name:
    ar: ديوان منوجهري
    en: Diwan Manuchihri
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
