- id: ibn-hazm-wa-mawqifuhu-min-al-ilahiyyat
  name:
    ar: ابن حزم وموقفه من الإلهيات عرض ونقد
    en: Ibn Hazm wa-Mawqifuhu min al-Ilahiyyat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 116
      publisher: جامعة أم القرى
      year: 1406
  review:
    status: model-labelled
