- id: al-mustashriqun-najib-al-aqiqi
  name:
    ar: المستشرقون
    en: al-Mustashriqun
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 150937
  review:
    status: model-labelled
