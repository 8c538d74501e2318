- id: majma-al-anhur
  name:
    ar: مجمع الأنهر في شرح ملتقى الأبحر
    en: Majma al-Anhur
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - مجمع الأنهر
  editions:
    - shamela: 21644
  relations:
    commentary-on:
      - multaqa-al-abhur
  review:
    status: model-labelled
