- id: mawsuat-masail-al-jumhur
  name:
    ar: موسوعة مسائل الجمهور في الفقه الإسلامي
    en: Mawsu'at Masa'il al-Jumhur
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 123511
      publisher: دار السلام
      year: 1428/2007
      volumes: 2
  review:
    status: model-labelled
