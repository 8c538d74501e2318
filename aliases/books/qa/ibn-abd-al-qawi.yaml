- id: manzumat-al-adab
  name:
    ar: منظومة الآداب
    en: Manzumat al-Adab
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 54
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  sources:
    - work: kahhala
      at: 10/185
      for:
        - author
  review:
    status: model-labelled
