- id: nida-ila-al-fatikan
  name:
    ar: نداء إلى الفاتيكان راجعوا أسفاركم المقدسة
    en: Nida ila al-Fatikan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1418
      publisher: مؤسسة دار الشعب
      place: القاهرة
  review:
    status: model-labelled
