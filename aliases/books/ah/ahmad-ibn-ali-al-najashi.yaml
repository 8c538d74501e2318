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
  review:
    status: model-labelled
