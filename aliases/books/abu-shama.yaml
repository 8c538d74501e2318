- id: kitab-al-rawdatayn
  name:
    ar: الروضتين في أخبار الدولتين
    en: al-Rawdatayn fi Akhbar al-Dawlatayn
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - كتاب الروضتين
    full-title:
      - الروضتين في أخبار الدولتين النورية والصلاحية
    english-gloss:
      - The Book of the Two Gardens
  editions:
    - shamela: 6631
  review:
    status: model-labelled

- id: al-baith-ala-inkar-al-bida
  name:
    ar: الباعث على إنكار البدع والحوادث
    en: al-Ba'ith ala Inkar al-Bida wa al-Hawadith
  genres:
    - fiqh-topics
    - creed
  prominence: 2
  editions:
    - shamela: 6276
  review:
    status: model-labelled

- id: ibraz-al-maani
  name:
    ar: إبراز المعاني من حرز الأماني
    en: Ibraz al-Ma'ani
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - إبراز المعاني
  editions:
    - shamela: 5486
  relations:
    commentary-on:
      - al-shatibiyya
  review:
    status: model-labelled

- id: al-murshid-al-wajiz
  name:
    ar: المرشد الوجيز إلى علوم تتعلق بالكتاب العزيز
    en: al-Murshid al-Wajiz
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - المرشد الوجيز
  editions:
    - shamela: 22676
  review:
    status: model-labelled
