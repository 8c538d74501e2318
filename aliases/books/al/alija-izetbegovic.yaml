- id: al-islam-bayn-al-sharq-wa-al-gharb
  name:
    ar: الإسلام بين الشرق والغرب
    en: al-Islam bayn al-Sharq wa-l-Gharb
  language: bs
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - Islam Between East and West
  review:
    status: model-labelled
