- id: kamil-al-tabir
  name:
    ar: كامل التعبير
    en: Kamil al-Ta'bir
  language: fa
  genres:
    - other-sciences
  prominence: 2
  review:
    status: model-labelled
