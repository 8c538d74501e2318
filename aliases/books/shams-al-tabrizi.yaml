- id: maqalat-shams-al-tabrizi
  name:
    ar: مقالات شمس التبريزي
    en: Maqalat Shams al-Tabrizi
  language: fa
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
