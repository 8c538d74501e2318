- id: diwan-al-harith-ibn-hilliza
  name:
    ar: ديوان الحارث بن حلزة
    en: Diwan al-Harith ibn Hilliza
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 149875
  review:
    status: model-labelled
