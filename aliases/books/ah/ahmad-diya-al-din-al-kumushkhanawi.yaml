- id: ramuz-al-ahadith
  name:
    ar: راموز الأحاديث
    en: Ramuz al-Ahadith
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled
