- id: alam-malaqa
  name:
    ar: أعلام مالقة
    en: A'lam Malaqa
  co_authors:
    - ibn-khamis-al-malaqi
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - مطلع الأنوار ونزهة البصائر والأبصار
  editions:
    - shamela: 14757
      canonical: true
      reason: The largest of the rows.
    - shamela: 9271
      publisher: دار الغرب الإسلامي
  disagreements:
    - about: author
      shamela: 9271
      reason: The catalogue files this row under Ibn Khamis, who completed the work.
  review:
    status: model-labelled
