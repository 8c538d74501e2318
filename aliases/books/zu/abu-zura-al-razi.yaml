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
      canonical: true
      reason: The older and more fully annotated of the two editions.
    - shamela: 817
      editor: الأزهري
  review:
    status: model-labelled
