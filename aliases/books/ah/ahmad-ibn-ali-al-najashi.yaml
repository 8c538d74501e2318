- id: rijal-al-najashi
  name:
    ar: رجال النجاشي
    en: Rijal al-Najashi
    translit: Rijāl al-Najāshī
  genres:
    - biography
    - bibliography
  prominence: 3
  aliases:
    full-title:
      - فهرست أسماء مصنفي الشيعة
  ids:
    openiti: 0450Najashi.Rijal
  sources:
    - work: hadiyya
      at: 1/78
      for:
        - author
    - work: kahhala
      at: 1/317
      for:
        - author
  review:
    status: model-labelled
