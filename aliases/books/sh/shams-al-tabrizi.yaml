- id: maqalat-shams-al-tabrizi
  name:
    ar: مقالات شمس التبريزي
    en: Maqalat Shams al-Tabrizi
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Me and Rumi
    english-gloss:
      - The Discourses of Shams of Tabriz
  review:
    status: model-labelled
