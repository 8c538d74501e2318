- id: sirat-al-nabi-shibli
  name:
    ar: سيرة النبي لشبلي النعماني
    en: Sirat al-Nabi li-Shibli al-Nu'mani
    translit: Sīrat al-Nabī li-Shiblī al-Nuʻmānī
  co_authors:
    - sulayman-al-nadwi
  language: ur
  genres:
    - sira
  prominence: 3
  translations:
    - language: tr
      title: Asr-ı Saadet
  note: In Urdu; completed by Sulayman Nadwi.
  review:
    status: model-labelled

- id: al-faruq-shibli-numani
  name:
    ar: الفاروق
    en: al-Faruq
  language: ur
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
