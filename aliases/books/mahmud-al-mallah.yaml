- id: al-taliq-ala-al-rahiq-al-makhtum
  name:
    ar: التعليق على الرحيق المختوم
    en: al-Ta'liq ala al-Rahiq al-Makhtum
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 14572
  relations:
    gloss-on:
      - al-rahiq-al-makhtum
  review:
    status: model-labelled
