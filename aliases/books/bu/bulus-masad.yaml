- id: dalil-lubnan-wa-suriya
  name:
    ar: دليل لبنان وسورية
    en: Dalil Lubnan wa-Suriya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/83
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubnan-wa-l-dustur-al-uthmani
  name:
    ar: لبنان والدستور العثماني
    en: Lubnan wa-l-Dustur al-Uthmani
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 3/83
      for:
        - name
        - author
  review:
    status: model-labelled
