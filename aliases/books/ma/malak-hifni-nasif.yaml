- id: al-nisaiyyat-malak-hifni-nasif
  name:
    ar: النسائيات
    en: al-Nisa'iyyat
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
