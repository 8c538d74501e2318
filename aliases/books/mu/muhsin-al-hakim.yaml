- id: mustamsak-al-urwa-al-wuthqa
  name:
    ar: مستمسك العروة الوثقى
    en: Mustamsak al-Urwa al-Wuthqa
    translit: Mustamsak al-ʻUrwah al-wuthqá
  genres:
    - jafari-fiqh
  prominence: 3
  relations:
    commentary-on:
      - al-urwa-al-wuthqa-al-yazdi
  review:
    status: model-labelled
