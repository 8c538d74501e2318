- id: al-jawahir-al-mudiyya
  name:
    ar: الجواهر المضية في طبقات الحنفية
    en: al-Jawahir al-Mudiyya
    translit: al-Jawāhir al-muḍīyah fī ṭabaqāt al-Ḥanafīyah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الجواهر المضية
  editions:
    - shamela: 1163
      editor: عبد الفتاح محمد الحلو
      publisher: دار هجر
      place: القاهرة
      year: 1413/1993
      volumes: 5
      canonical: true
      reason: Abd al-Fattah al-Hulw's critical edition.
    - shamela: 6725
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1332
      volumes: 2
  sources:
    - work: kashf
      at: 1/616
      for:
        - name
        - author
    - work: hadiyya
      at: 1/596
      for:
        - name
        - author
    - work: kahhala
      at: 5/302
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-asma-al-waqia
  name:
    ar: تهذيب الأسماء الواقعة في الهداية والخلاصة
    en: Tahdhib al-Asma al-Waqi'a fi al-Hidaya wa-l-Khulasa
    translit: Tahdhīb al-asmāʼ al-wāqiʻah fī al-Hidāyah wa-al-Khulāṣah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 5/302
      for:
        - author
    - work: tdv
      at: kuresi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bustan-fi-manaqib-al-numan
  name:
    ar: البستان في مناقب النعمان
    en: al-Bustan fi Manaqib al-Nu'man
    translit: al-Bustān fī manāqib al-Nuʻmān
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/244
      for:
        - name
        - author
    - work: hadiyya
      at: 1/596
      for:
        - author
      says:
        name: البستان في مناقب أبي حنيفة النعمان
  review:
    status: model-labelled

- id: al-durar-al-munifa-fi-al-radd-ala-ibn-abi-shayba
  name:
    ar: الدرر المنيفة في الرد على ابن أبي شيبة
    en: al-Durar al-Munifa fi al-Radd ala Ibn Abi Shayba
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/596
      for:
        - name
        - author
    - work: idah
      at: 1/469
      for:
        - name
        - author
  review:
    status: model-labelled
