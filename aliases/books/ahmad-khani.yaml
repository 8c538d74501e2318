- id: mam-wa-zin
  name:
    ar: مم وزين
    en: Mam wa-Zin
    translit: Mam wa-Zīn
  language: ku
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
