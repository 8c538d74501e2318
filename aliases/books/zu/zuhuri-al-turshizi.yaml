- id: sih-nathr
  name:
    ar: سه نثر
    en: Sih Nathr
  language: fa
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
