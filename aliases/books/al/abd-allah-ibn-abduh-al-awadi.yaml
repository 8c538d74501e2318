- id: rawdat-al-abidin
  name:
    ar: روضة العابدين
    en: Rawdat al-Abidin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 987
      publisher: مكتبة الجيل الجديد
      place: صنعاء
      year: 1439/2018
  review:
    status: model-labelled

- id: uqud-al-jawhar-al-thamin
  name:
    ar: عقود الجوهر الثمين نظم قواعد الترجيح عند المفسرين
    en: Uqud al-Jawhar al-Thamin
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 617
  relations:
    versification-of:
      - qawaid-al-tarjih-inda-al-mufassirin
  review:
    status: model-labelled
