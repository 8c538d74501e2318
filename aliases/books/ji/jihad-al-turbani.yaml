- id: mia-min-uzama-ummat-al-islam
  name:
    ar: مائة من عظماء أمة الإسلام غيروا مجرى التاريخ
    en: Mi'a min Uzama Ummat al-Islam
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 14132
      publisher: دار التقوى
      place: القاهرة
      year: 1431/2010
  review:
    status: model-labelled
