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
      editor: بكري حياني
      publisher: مؤسسة الرسالة
      year: 1405/1985
      volumes: 18
  ids:
    openiti: 0975MuttaqiHindi.KanzCummal
  sources:
    - work: kahhala
      at: 7/59
      for:
        - name
        - author
  review:
    status: model-labelled
