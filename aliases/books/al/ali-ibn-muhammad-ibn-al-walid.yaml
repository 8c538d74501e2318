- id: taj-al-aqaid
  name:
    ar: تاج العقائد ومعدن الفوائد
    en: Taj al-Aqa'id
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: damigh-al-batil
  name:
    ar: دامغ الباطل
    en: Damigh al-Batil
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
