- id: al-sufur-wa-al-hijab
  name:
    ar: السفور والحجاب
    en: al-Sufur wa-l-Hijab
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled
