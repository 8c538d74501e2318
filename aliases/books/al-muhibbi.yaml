- id: khulasat-al-athar
  name:
    ar: خلاصة الأثر في أعيان القرن الحادي عشر
    en: Khulasat al-Athar
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - خلاصة الأثر
  editions:
    - shamela: 6678
  review:
    status: model-labelled
