- id: tabaqat-i-nasiri
  name:
    ar: طبقات ناصري
    en: Tabaqat-i Nasiri
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
