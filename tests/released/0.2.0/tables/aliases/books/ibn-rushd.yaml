- id: bidayat-al-mujtahid
  name:
    ar: بداية المجتهد
    en: Bidayat al-Mujtahid
  genres:
    - fiqh
  prominence: 4
  aliases:
    english-title:
      - The Distinguished Jurist's Primer
  translations:
    - language: tr
      title: Bidayetü'l-Müctehid
  editions:
    - shamela: 1
      canonical: true
      reason: The printing that is usually cited.
    - shamela: 2
  review:
    status: model-labelled

- id: al-daruri
  name:
    ar: الضروري
    en: al-Daruri
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - al-mustasfa
  review:
    status: model-labelled
