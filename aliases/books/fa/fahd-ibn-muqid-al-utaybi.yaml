- id: marwiyyat-al-muzah-wa-al-duaba
  name:
    ar: مرويات المزاح والدعابة عن النبي والصحابة
    en: Marwiyyat al-Muzah wa-l-Du'aba
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 744
  review:
    status: model-labelled
