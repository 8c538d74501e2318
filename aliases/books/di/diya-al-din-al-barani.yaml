- id: tarikh-i-firuzshahi
  name:
    ar: تاريخ فيروزشاهي
    en: Tarikh-i Firuzshahi
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 1/335
      for:
        - author
    - work: hadiyya
      at: 1/429
      for:
        - author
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
