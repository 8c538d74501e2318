- id: kitab-sulaym-ibn-qays
  name:
    ar: كتاب سليم بن قيس
    en: Kitab Sulaym ibn Qays
    translit: Kitāb Sulaym ibn Qays
  attribution: disputed
  attribution_note: Its ascription and the integrity of its text are debated, among Twelver scholars as well as others.
  genres:
    - history
    - hadith-collections
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Sulaym ibn Qays
  note: Its date and attribution are debated.
  review:
    status: model-labelled
