- id: tarikh-i-firuzshahi
  name:
    ar: تاريخ فيروزشاهي
    en: Tarikh-i Firuzshahi
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: fatawa-yi-jahandari
  name:
    ar: فتاوى جهانداري
    en: Fatawa-yi Jahandari
  language: fa
  genres:
    - governance
  prominence: 2
  review:
    status: model-labelled
