- id: athar-al-istishraq-ala-al-manhaj-al-aqadi-bi-al-hind
  name:
    ar: أثر الاستشراق على المنهج العقدي بالهند
    en: Athar al-Istishraq ala al-Manhaj al-Aqadi bi-l-Hind
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 118
  review:
    status: model-labelled
