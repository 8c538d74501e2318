- id: bahr-al-madhhab
  name:
    ar: بحر المذهب
    en: Bahr al-Madhhab
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 16934
  review:
    status: model-labelled
