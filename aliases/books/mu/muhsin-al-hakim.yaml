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

- id: dalil-al-nasik
  name:
    ar: دليل الناسك
    en: Dalil al-Nasik
    translit: Dalīl al-nāsik
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 1390MuhsinTabatabai.DalilNasik
  sources:
    - work: openiti
      at: 1390MuhsinTabatabai.DalilNasik
      for:
        - name
        - author
  review:
    status: model-labelled
