- id: asami-al-duafa
  name:
    ar: أسامي الضعفاء
    en: Asami al-Du'afa
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 816
      editor: سعدي الهاشمي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402/1982
      canonical: true
      reason: The older and more fully annotated of the two editions.
    - shamela: 817
      editor: أبو عمر محمد بن علي الأزهري
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1430/2009
  review:
    status: model-labelled
