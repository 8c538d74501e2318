- id: al-urwa-al-wuthqa-al-yazdi
  name:
    ar: العروة الوثقى
    en: al-Urwa al-Wuthqa
    translit: al-ʻUrwah al-wuthqá
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    english-gloss:
      - The Firmest Bond
  review:
    status: model-labelled
