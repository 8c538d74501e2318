- id: al-aslan-fi-ulum-al-quran
  name:
    ar: الأصلان في علوم القرآن
    en: al-Aslan fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11741
      year: 1417/1996
  review:
    status: model-labelled
