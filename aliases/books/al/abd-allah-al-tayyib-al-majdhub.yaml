- id: al-murshid-ila-fahm-ashar-al-arab
  name:
    ar: المرشد إلى فهم أشعار العرب
    en: al-Murshid ila Fahm Ash'ar al-Arab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 150936
  review:
    status: model-labelled
