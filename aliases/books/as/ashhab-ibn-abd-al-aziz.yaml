- id: kitab-al-hajj-min-mudawwanat-ashhab
  name:
    ar: كتاب الحج من مدونة أشهب
    en: Kitab al-Hajj min Mudawwanat Ashhab
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 1267
  review:
    status: model-labelled
