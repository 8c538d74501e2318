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
  sources:
    - work: idah
      at: 1/378
      for:
        - name
        - author
    - work: hadiyya
      at: 2/373
      for:
        - name
        - author
    - work: kahhala
      at: 9/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: najat-al-ibad
  name:
    ar: نجاة العباد
    en: Najat al-Ibad
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/625
      for:
        - name
        - author
    - work: hadiyya
      at: 2/373
      for:
        - name
        - author
    - work: kahhala
      at: 9/184
      for:
        - name
        - author
  review:
    status: model-labelled
