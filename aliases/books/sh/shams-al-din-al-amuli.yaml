- id: nafais-al-funun
  name:
    ar: نفائس الفنون
    en: Nafa'is al-Funun
  language: fa
  genres:
    - compendia
  prominence: 2
  review:
    status: model-labelled
