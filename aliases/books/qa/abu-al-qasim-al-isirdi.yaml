- id: fadail-sunan-al-tirmidhi
  name:
    ar: فضائل سنن الترمذي
    en: Fada'il Sunan al-Tirmidhi
  genres:
    - hadith-sciences
  prominence: 1
  aliases:
    popular-name:
      - فضائل الكتاب الجامع
  editions:
    - shamela: 6028
      editor: السيد صبحي السامرائي
      publisher: عالم الكتب
      year: 1409/1989
  relations:
    study-of:
      - sunan-al-tirmidhi
  ids:
    openiti: 0692TaqiDinIscirdi.FadailKitabJamic
  sources:
    - work: shamela
      at: "6028"
      for:
        - author
  review:
    status: model-labelled
