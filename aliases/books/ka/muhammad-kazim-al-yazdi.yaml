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
  sources:
    - work: kahhala
      at: 11/156
      for:
        - name
        - author
  review:
    status: model-labelled
