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
  aliases:
    english-title:
      - "Sirat-un-Nabi: The Life of the Prophet"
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
  aliases:
    english-title:
      - Omar the Great
  review:
    status: model-labelled

- id: al-mamun-li-al-numani
  name:
    ar: المأمون للنعماني
    en: al-Ma'mun li-l-Nu'mani
    translit: al-Maʼmūn lil-Nuʻmānī
  language: ur
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: sibli-numani
      for:
        - name
        - author
  review:
    status: model-labelled
