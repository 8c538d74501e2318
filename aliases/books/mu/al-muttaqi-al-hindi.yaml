- id: kanz-al-ummal
  name:
    ar: كنز العمال في سنن الأقوال والأفعال
    en: Kanz al-Ummal
    translit: Kanz al-ʻummāl fī sunan al-aqwāl wa-al-afʻāl
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - كنز العمال
    english-gloss:
      - Treasure of the Doers of Good Deeds
      - The Treasure of the Workers
  editions:
    - shamela: 2677
      publisher: الرسالة
  ids:
    openiti: 0975MuttaqiHindi.KanzCummal
  review:
    status: model-labelled
