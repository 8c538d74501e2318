- id: al-ilm-abu-khaythama
  name:
    ar: العلم
    en: al-Ilm
  genres:
    - hadith-collections
    - piety
  prominence: 2
  editions:
    - shamela: 7777
  review:
    status: model-labelled
