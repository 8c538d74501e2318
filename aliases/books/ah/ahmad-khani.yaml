- id: mam-wa-zin
  name:
    ar: مم وزين
    en: Mam wa-Zin
    translit: Mam wa-Zīn
  language: ku
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - Mem and Zin
  review:
    status: model-labelled
