- id: tarikh-al-banakati
  name:
    ar: تاريخ البناكتي
    en: Tarikh al-Banakati
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
