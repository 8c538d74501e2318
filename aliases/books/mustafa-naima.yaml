- id: tarikh-naima
  name:
    ar: تاريخ نعيما
    en: Tarikh Na'ima
  language: tr
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
