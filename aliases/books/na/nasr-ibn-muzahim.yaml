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
  sources:
    - work: hadiyya
      at: 2/490
      for:
        - author
    - work: kahhala
      at: 13/92
      for:
        - author
  review:
    status: model-labelled
