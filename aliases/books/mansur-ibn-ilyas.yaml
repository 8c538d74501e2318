- id: tashrih-i-mansuri
  name:
    ar: تشريح منصوري
    en: Tashrih-i Mansuri
  language: fa
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
