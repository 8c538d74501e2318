- id: waqafat-maa-ahadith-tarbiyat-al-nabi
  name:
    ar: وقفات مع أحاديث تربية النبي لصحابته
    en: Waqafat ma'a Ahadith Tarbiyat al-Nabi
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 4272
  review:
    status: model-labelled
