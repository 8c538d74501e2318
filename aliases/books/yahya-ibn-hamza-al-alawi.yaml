- id: al-tiraz-al-alawi
  name:
    ar: الطراز لأسرار البلاغة وعلوم حقائق الإعجاز
    en: al-Tiraz
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - الطراز
  editions:
    - shamela: 23788
  review:
    status: model-labelled
