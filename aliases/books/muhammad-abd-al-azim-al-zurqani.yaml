- id: manahil-al-irfan
  name:
    ar: مناهل العرفان في علوم القرآن
    en: Manahil al-Irfan
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - مناهل العرفان
  editions:
    - shamela: 7249
  review:
    status: model-labelled
