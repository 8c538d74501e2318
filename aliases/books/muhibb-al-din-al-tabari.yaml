- id: al-riyad-al-nadira
  name:
    ar: الرياض النضرة في مناقب العشرة
    en: al-Riyad al-Nadira
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الرياض النضرة
  editions:
    - shamela: 8657
  review:
    status: model-labelled

- id: dhakhair-al-uqba
  name:
    ar: ذخائر العقبى في مناقب ذوي القربى
    en: Dhakha'ir al-Uqba
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - ذخائر العقبى
  editions:
    - shamela: 1001
  review:
    status: model-labelled
