- id: tarjuman-al-mustafid
  name:
    ar: ترجمان المستفيد
    en: Tarjuman al-Mustafid
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled
