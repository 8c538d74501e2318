- id: diwan-shams-al-maghribi
  name:
    ar: ديوان شمس المغربي
    en: Diwan Shams al-Maghribi
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
