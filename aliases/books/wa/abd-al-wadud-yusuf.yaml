- id: qadat-al-gharb-yaqulun
  name:
    ar: قادة الغرب يقولون دمروا الإسلام أبيدوا أهله
    en: Qadat al-Gharb Yaqulun
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 37595
      year: 1395
  review:
    status: model-labelled
