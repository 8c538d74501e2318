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
    - shamela: 17551
      publisher: عطاءات العلم
      canonical: true
      reason: The largest of the rows.
  review:
    status: model-labelled
