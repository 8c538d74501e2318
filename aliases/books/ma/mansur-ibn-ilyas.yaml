- id: tashrih-i-mansuri
  name:
    ar: تشريح منصوري
    en: Tashrih-i Mansuri
  language: fa
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Mansur's Anatomy
  review:
    status: model-labelled
