- id: al-nasiha-al-mukhtassa
  name:
    ar: النصيحة المختصة
    en: al-Nasiha al-Mukhtassa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 813
      editor: عبد الستار أبو غدة
      publisher: دار الأقصى
      place: القاهرة
      year: 1412/1991
  review:
    status: model-labelled
