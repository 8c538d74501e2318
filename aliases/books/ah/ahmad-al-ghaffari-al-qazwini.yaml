- id: tarikh-i-nigaristan
  name:
    ar: تاريخ نكارستان
    en: Tarikh-i Nigaristan
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
