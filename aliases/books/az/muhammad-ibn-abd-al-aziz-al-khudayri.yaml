- id: al-siraj-fi-bayan-gharib-al-quran
  name:
    ar: السراج في بيان غريب القرآن
    en: al-Siraj fi Bayan Gharib al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 14531
      year: 1429/2008
  review:
    status: model-labelled
