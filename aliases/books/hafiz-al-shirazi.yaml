- id: diwan-hafiz
  name:
    ar: ديوان حافظ
    en: Diwan Hafiz
  genres:
    - poetry
  prominence: 4
  aliases:
    english-title:
      - The Divan of Hafiz
  review:
    status: model-labelled
