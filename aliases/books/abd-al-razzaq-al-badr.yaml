- id: fiqh-al-adiya-wa-al-adhkar
  name:
    ar: فقه الأدعية والأذكار
    en: Fiqh al-Ad'iya wa al-Adhkar
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 12048
  review:
    status: model-labelled
