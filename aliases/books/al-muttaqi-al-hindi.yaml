- id: kanz-al-ummal
  name:
    ar: كنز العمال في سنن الأقوال والأفعال
    en: Kanz al-Ummal
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - كنز العمال
    english-gloss:
      - Treasure of the Doers of Good Deeds
  editions:
    - shamela: 2677
  review:
    status: model-labelled
