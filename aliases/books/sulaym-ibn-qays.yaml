- id: kitab-sulaym-ibn-qays
  name:
    ar: كتاب سليم بن قيس
    en: Kitab Sulaym ibn Qays
  genres:
    - history
    - hadith-collections
  prominence: 3
  note: Its date and attribution are debated.
  review:
    status: model-labelled
