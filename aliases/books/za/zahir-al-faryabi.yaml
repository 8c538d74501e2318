- id: diwan-zahir-al-faryabi
  name:
    ar: ديوان ظهير الفاريابي
    en: Diwan Zahir al-Faryabi
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
