- id: sharh-tayyibat-al-nashr-ibn-al-jazari
  name:
    ar: شرح طيبة النشر
    en: Sharh Tayyibat al-Nashr
  attributed_to:
    - ibn-al-jazari
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 29596
      editor: أنس مهرة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420/2000
  relations:
    commentary-on:
      - tayyibat-al-nashr
  sources:
    - work: kahhala
      at: 2/148
      for:
        - name
        - author
  disagreements:
    - about: author
      shamela: 29596
      reason: The catalogue files it under Ibn al-Jazari, who wrote the poem; the commentary is by his son Ahmad.
  review:
    status: model-labelled
