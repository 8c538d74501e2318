- id: tabaqat-al-mashayikh-bi-al-maghrib
  name:
    ar: طبقات المشايخ بالمغرب
    en: Tabaqat al-Mashayikh bi-l-Maghrib
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 1/233
      for:
        - author
  review:
    status: model-labelled
