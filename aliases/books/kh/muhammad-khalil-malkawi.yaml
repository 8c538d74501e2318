- id: aqidat-al-tawhid-fi-al-quran-al-karim
  name:
    ar: عقيدة التوحيد في القرآن الكريم
    en: Aqidat al-Tawhid fi al-Qur'an al-Karim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11282
  review:
    status: model-labelled
