- id: diwan-ruba
  name:
    ar: ديوان رؤبة
    en: Diwan Ru'ba
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
