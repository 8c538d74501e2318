- id: ahkam-usat-al-muminin
  name:
    ar: أحكام عصاة المؤمنين من كلام شيخ الإسلام ابن تيمية
    en: Ahkam Usat al-Mu'minin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7490
      publisher: دار الكلمة الطيبة
      place: القاهرة
      year: 1405/1985
  review:
    status: model-labelled
