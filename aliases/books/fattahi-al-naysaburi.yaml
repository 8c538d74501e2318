- id: husn-wa-dil
  name:
    ar: حسن ودل
    en: Husn wa-Dil
  language: fa
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
