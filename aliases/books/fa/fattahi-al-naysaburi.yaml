- id: husn-wa-dil
  name:
    ar: حسن ودل
    en: Husn wa-Dil
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - Beauty and Heart
  review:
    status: model-labelled
