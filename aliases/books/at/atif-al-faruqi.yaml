- id: ahadith-diaf-wa-alayha-al-amal
  name:
    ar: أحاديث ضعاف وعليها العمل بغير خلاف
    en: Ahadith Di'af wa-alayha al-Amal
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 30146
  review:
    status: model-labelled
