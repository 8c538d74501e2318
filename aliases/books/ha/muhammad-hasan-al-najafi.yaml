- id: jawahir-al-kalam
  name:
    ar: جواهر الكلام في شرح شرائع الإسلام
    en: Jawahir al-Kalam
    translit: Jawāhir al-kalām fī sharḥ Sharāʼiʻ al-Islām
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - جواهر الكلام
    english-gloss:
      - The Jewels of Speech
  relations:
    commentary-on:
      - sharai-al-islam
  ids:
    openiti: 1266MuhammadHasanNajafiJawahiri.JawahirKalam
  review:
    status: model-labelled

- id: najat-al-ibad
  name:
    ar: نجاة العباد
    en: Najat al-Ibad
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
