- id: adab-al-muridin-al-suhrawardi
  name:
    ar: آداب المريدين
    en: Adab al-Muridin
    translit: Ādāb al-murīdīn
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - A Sufi Rule for Novices
  review:
    status: model-labelled
