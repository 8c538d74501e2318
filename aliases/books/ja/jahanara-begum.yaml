- id: munis-al-arwah
  name:
    ar: مؤنس الأرواح
    en: Mu'nis al-Arwah
  language: fa
  genres:
    - sufism
    - biography
  prominence: 1
  review:
    status: model-labelled
