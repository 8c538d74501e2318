- id: al-bayan-al-mughrib
  name:
    ar: البيان المغرب في أخبار الأندلس والمغرب
    en: al-Bayan al-Mughrib
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - البيان المغرب
  editions:
    - shamela: 11782
  review:
    status: model-labelled
