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
  sources:
    - work: fihrist
      at: work_1806
      for:
        - name
        - author
  review:
    status: model-labelled
