- id: qalaid-al-iqyan
  name:
    ar: قلائد العقيان
    en: Qala'id al-Iqyan
  genres:
    - literature
    - biography
  prominence: 2
  editions:
    - shamela: 21510
  review:
    status: model-labelled
