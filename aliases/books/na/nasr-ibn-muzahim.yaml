- id: waqat-siffin
  name:
    ar: وقعة صفين
    en: Waq'at Siffin
    translit: Waqʻat Ṣiffīn
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Battle of Siffin
  review:
    status: model-labelled
