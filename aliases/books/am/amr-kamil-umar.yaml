- id: hisan-tarwada
  name:
    ar: حصان طروادة الغارة الفكرية على الديار السنية
    en: Hisan Tarwada
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 13682
      publisher: دار القمري
      year: 1435/2014
  review:
    status: model-labelled
