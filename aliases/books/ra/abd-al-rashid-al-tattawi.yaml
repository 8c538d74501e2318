- id: farhang-i-rashidi
  name:
    ar: فرهنك رشيدي
    en: Farhang-i Rashidi
  language: fa
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled

- id: muntakhab-al-lughat
  name:
    ar: منتخب اللغات
    en: Muntakhab al-Lughat
  language: fa
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled
