- id: min-ajaib-al-dua
  name:
    ar: من عجائب الدعاء
    en: Min Aja'ib al-Du'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36095
      publisher: دار القاسم
      place: الرياض
      year: 1423/2002
      canonical: true
      reason: The first of the two parts.
    - shamela: 26531
      publisher: دار القاسم
      place: الرياض
      year: 1423/2002
      supplement: true
  review:
    status: model-labelled
