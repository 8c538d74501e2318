- id: tabaqat-al-mashayikh-bi-al-maghrib
  name:
    ar: طبقات المشايخ بالمغرب
    en: Tabaqat al-Mashayikh bi-al-Maghrib
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
