- id: wa-islamah
  name:
    ar: وا إسلاماه
    en: Wa Islamah
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
