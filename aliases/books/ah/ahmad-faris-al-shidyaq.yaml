- id: al-saq-ala-al-saq
  name:
    ar: الساق على الساق في ما هو الفارياق
    en: al-Saq ala al-Saq
    translit: al-Sāq ʻalá al-sāq fī mā huwa al-Fāryāq
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - الساق على الساق
    english-title:
      - Leg over Leg
  translations:
    - language: fr
      title: La Jambe sur la jambe
  editions:
    - shamela: 9693
  ids:
    openiti: 1304AhmadFarisShidyaq.SaqCalaSaq
  review:
    status: model-labelled

- id: al-jasus-ala-al-qamus
  name:
    ar: الجاسوس على القاموس
    en: al-Jasus ala al-Qamus
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 3742
  relations:
    study-of:
      - al-qamus-al-muhit
  ids:
    openiti: 1304AhmadFarisShidyaq.JasusCalaQamus
  review:
    status: model-labelled
