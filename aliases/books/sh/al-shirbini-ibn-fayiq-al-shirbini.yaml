- id: al-wasaya-al-ashr-maa-fadail-al-ashr
  name:
    ar: الوصايا العشر مع فضائل العشر
    en: al-Wasaya al-Ashr ma'a Fada'il al-Ashr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 147909
      editor: صغير بن محمد الصغير
  review:
    status: model-labelled
