- id: al-urwa-al-wuthqa-al-yazdi
  name:
    ar: العروة الوثقى
    en: al-Urwa al-Wuthqa
    translit: al-ʻUrwah al-wuthqá
  genres:
    - jafari-fiqh
  prominence: 3
  review:
    status: model-labelled
