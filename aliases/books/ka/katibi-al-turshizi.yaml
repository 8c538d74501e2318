- id: diwan-katibi
  name:
    ar: ديوان كاتبي
    en: Diwan Katibi
  language: fa
  genres:
    - poetry
  prominence: 1
  review:
    status: model-labelled
