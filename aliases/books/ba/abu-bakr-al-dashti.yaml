- id: jami-al-wara-wa-qami-al-bida
  name:
    ar: جامع الورع وقامع البدع
    en: Jami al-Wara wa-Qami al-Bida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 98
  review:
    status: model-labelled
