- id: al-alam-al-aliyya-fi-manaqib-ibn-taymiyya
  name:
    ar: الأعلام العلية في مناقب ابن تيمية
    en: al-A'lam al-Aliyya fi Manaqib Ibn Taymiyya
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الأعلام العلية
  editions:
    - shamela: 6659
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1400
    - shamela: 17551
      editor: علي بن محمد العمران
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
      canonical: true
      reason: The largest of the rows.
  sources:
    - work: idah
      at: 1/103
      for:
        - author
    - work: hadiyya
      at: 1/790
      for:
        - author
    - work: kahhala
      at: 7/302
      for:
        - author
  review:
    status: model-labelled
