- id: manhaj-dirasat-al-adyan
  name:
    ar: منهج دراسة الأديان بين الشيخ رحمت الله الهندي والقس فندر
    en: Manhaj Dirasat al-Adyan
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 132410
      year: 1437/2016
  review:
    status: model-labelled
