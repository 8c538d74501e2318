- id: min-ajaib-al-dua
  name:
    ar: من عجائب الدعاء
    en: Min Aja'ib al-Du'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36095
      canonical: true
      reason: The first of the two parts.
    - shamela: 26531
      supplement: true
  review:
    status: model-labelled
