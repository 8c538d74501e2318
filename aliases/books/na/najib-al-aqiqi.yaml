- id: al-mustashriqun-najib-al-aqiqi
  name:
    ar: المستشرقون
    en: al-Mustashriqun
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 150937
      publisher: دار المعارف
      place: القاهرة
      year: 1964 CE
      volumes: 3
  review:
    status: model-labelled
