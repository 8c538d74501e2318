- id: dhikrayati-fi-ifriqiya
  name:
    ar: ذكرياتي في إفريقيا
    en: Dhikrayati fi Ifriqiya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 10257
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1388/1968
      volumes: 1
  review:
    status: model-labelled

- id: mujam-usar-burayda
  name:
    ar: معجم أسر بريدة
    en: Mu'jam Usar Burayda
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 147374
  review:
    status: model-labelled
