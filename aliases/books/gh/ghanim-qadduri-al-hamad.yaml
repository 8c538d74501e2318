- id: muhadarat-fi-ulum-al-quran
  name:
    ar: محاضرات في علوم القرآن
    en: Muhadarat fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12917
      publisher: دار عمار
      place: عمّان
      year: 1423/2003
  review:
    status: model-labelled
