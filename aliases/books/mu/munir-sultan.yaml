- id: al-fasl-wa-al-wasl-fi-al-quran-al-karim
  name:
    ar: الفصل والوصل في القرآن الكريم
    en: al-Fasl wa-l-Wasl fi al-Qur'an al-Karim
  genres:
    - rhetoric
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 22883
      publisher: منشأة المعارف
      place: الإسكندرية
  review:
    status: model-labelled
