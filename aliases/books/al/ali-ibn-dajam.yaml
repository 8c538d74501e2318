- id: ya-sahib-al-sittin
  name:
    ar: يا صاحب الستين
    en: Ya Sahib al-Sittin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37340
      publisher: دار القاسم
  review:
    status: model-labelled
