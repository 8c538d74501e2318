- id: mawlid-al-barzanji
  name:
    ar: مولد البرزنجي
    en: Mawlid al-Barzanji
  genres:
    - sira
    - piety
  prominence: 4
  aliases:
    full-title:
      - عقد الجوهر في مولد النبي الأزهر
  review:
    status: model-labelled
