- id: manahij-al-talif-inda-al-ulama-al-arab
  name:
    ar: مناهج التأليف عند العلماء العرب
    en: Manahij al-Ta'lif inda al-Ulama al-Arab
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7248
  review:
    status: model-labelled
