- id: tabaqat-fuqaha-al-yaman
  name:
    ar: طبقات فقهاء اليمن
    en: Tabaqat Fuqaha al-Yaman
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 214
  ids:
    openiti: 0586Jacdi.TabaqatFuqahaYaman
  review:
    status: model-labelled
