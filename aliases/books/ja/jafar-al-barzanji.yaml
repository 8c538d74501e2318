- id: mawlid-al-barzanji
  name:
    ar: مولد البرزنجي
    en: Mawlid al-Barzanji
    translit: Mawlid al-Barzanjī
  genres:
    - sira
    - piety
  prominence: 4
  aliases:
    full-title:
      - عقد الجوهر في مولد النبي الأزهر
  translations:
    - language: id
      title: Maulid Barzanji
  review:
    status: model-labelled
