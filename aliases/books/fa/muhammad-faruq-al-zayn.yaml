- id: bayan-al-nazm-fi-al-quran-al-karim
  name:
    ar: بيان النظم في القرآن الكريم
    en: Bayan al-Nazm fi al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 30042
  review:
    status: model-labelled
