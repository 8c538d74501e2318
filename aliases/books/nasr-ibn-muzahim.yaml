- id: waqat-siffin
  name:
    ar: وقعة صفين
    en: Waq'at Siffin
    translit: Waqʻat Ṣiffīn
  genres:
    - history
  prominence: 3
  review:
    status: model-labelled
