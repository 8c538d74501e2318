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
      editor: عبد الله المرابط الترغي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1420/1999
      canonical: true
      reason: The largest of the rows.
    - shamela: 9271
      editor: عبد الله المرابط الترغي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1420/1999
  sources:
    - work: hadiyya
      at: 2/113
      for:
        - author
  disagreements:
    - about: author
      shamela: 9271
      reason: The catalogue files this row under Ibn Khamis, who completed the work.
  review:
    status: model-labelled

- id: al-mashra-al-rawi-fi-al-ziyada-ala-gharibay-al-harawi
  name:
    ar: المشرع الروي في الزيادة على غريبي الهروي
    en: al-Mashra al-Rawi fi al-Ziyada ala Gharibay al-Harawi
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    continuation-of:
      - al-gharibayn
  sources:
    - work: kahhala
      at: 11/7
      for:
        - author
    - work: hadiyya
      at: 2/113
      for:
        - author
  review:
    status: model-labelled
