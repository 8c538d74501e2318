- id: kharidat-al-ajaib
  name:
    ar: خريدة العجائب وفريدة الغرائب
    en: Kharidat al-Aja'ib
  genres:
    - geography
  prominence: 2
  aliases:
    short-title:
      - خريدة العجائب
  editions:
    - shamela: 3298
  review:
    status: model-labelled
