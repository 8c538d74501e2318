- id: silsilat-ahl-al-dhikr
  name:
    ar: سلسلة أهل الذكر
    en: Silsilat Ahl al-Dhikr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30935
  review:
    status: model-labelled
