- id: al-muntakhab-fi-dhikr-nasab-qabail-al-arab
  name:
    ar: المنتخب في ذكر نسب قبائل العرب
    en: al-Muntakhab fi Dhikr Nasab Qaba'il al-Arab
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 494
  ids:
    openiti: 1364IbnHamdMughiri.MuntakhabQabail
  review:
    status: model-labelled
