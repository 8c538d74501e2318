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
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - author
    - work: kahhala
      at: 2/41
      for:
        - author
    - work: zirikli
      at: الشدياق
      for:
        - name
        - author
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
  sources:
    - work: idah
      at: 1/349
      for:
        - name
        - author
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: kahhala
      at: 2/41
      for:
        - name
        - author
    - work: zirikli
      at: الشدياق
      for:
        - name
        - author
    - work: fihrist
      at: work_2630
      for:
        - name
        - author
  review:
    status: model-labelled
