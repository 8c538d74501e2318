- id: rijal-al-najashi
  name:
    ar: رجال النجاشي
    en: Rijal al-Najashi
  genres:
    - biography
    - bibliography
  prominence: 3
  aliases:
    full-title:
      - فهرست أسماء مصنفي الشيعة
  review:
    status: model-labelled
