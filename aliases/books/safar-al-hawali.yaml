- id: sharh-al-tahawiyya-al-hawali
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 2827
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled

- id: zahirat-al-irja
  name:
    ar: ظاهرة الإرجاء في الفكر الإسلامي
    en: Zahirat al-Irja
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 23586
  review:
    status: model-labelled
