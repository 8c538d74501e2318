- id: bahth-aqadi-fi-lafz-al-sayyid
  name:
    ar: بحث عقدي في لفظ السيد
    en: Bahth Aqadi fi Lafz al-Sayyid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9046
  review:
    status: model-labelled
