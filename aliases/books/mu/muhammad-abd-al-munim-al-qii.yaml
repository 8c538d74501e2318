- id: al-aslan-fi-ulum-al-quran
  name:
    ar: الأصلان في علوم القرآن
    en: al-Aslan fi Ulum al-Quran
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11741
  review:
    status: model-labelled
