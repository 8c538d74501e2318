- id: amal-al-yawm-wa-al-layla-ibn-al-sunni
  name:
    ar: عمل اليوم والليلة
    en: Amal al-Yawm wa al-Layla
  genres:
    - hadith-collections
    - piety
  prominence: 3
  editions:
    - shamela: 13132
  review:
    status: model-labelled
