- id: tarikh-i-rashidi
  name:
    ar: تاريخ رشيدي
    en: Tarikh-i Rashidi
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
