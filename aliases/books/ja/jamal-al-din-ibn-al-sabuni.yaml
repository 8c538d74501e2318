- id: takmilat-ikmal-al-ikmal
  name:
    ar: تكملة إكمال الإكمال
    en: Takmilat Ikmal al-Ikmal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 822
      editor: مصطفى جواد
      publisher: المجمع العلمي العراقي
      year: 1377/1957
      canonical: true
      reason: The largest of the rows.
    - shamela: 21107
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1411/1990
  relations:
    continuation-of:
      - takmilat-al-ikmal
  sources:
    - work: kahhala
      at: 11/62
      for:
        - name
        - author
  review:
    status: model-labelled
