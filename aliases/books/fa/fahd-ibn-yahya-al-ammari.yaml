- id: al-mukhtasar-fi-ahkam-al-safar
  name:
    ar: المختصر في أحكام السفر
    en: al-Mukhtasar fi Ahkam al-Safar
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14534
      publisher: دار ابن الجوزي
      year: 1429
  review:
    status: model-labelled
