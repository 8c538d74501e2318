- id: ibn-hazm-wa-mawqifuhu-min-al-ilahiyyat
  name:
    ar: ابن حزم وموقفه من الإلهيات عرض ونقد
    en: Ibn Hazm wa-Mawqifuhu min al-Ilahiyyat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 116
  review:
    status: model-labelled
