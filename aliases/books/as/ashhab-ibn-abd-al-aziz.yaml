- id: kitab-al-hajj-min-mudawwanat-ashhab
  name:
    ar: كتاب الحج من مدونة أشهب
    en: Kitab al-Hajj min Mudawwanat Ashhab
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 1267
      editor: حميد بن محمد لحمر
      publisher: جمعية دار البر
      place: دبي
      year: 1440/2019
  review:
    status: model-labelled
