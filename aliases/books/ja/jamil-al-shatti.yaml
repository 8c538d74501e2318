- id: mukhtasar-tabaqat-al-hanabila
  name:
    ar: مختصر طبقات الحنابلة
    en: Mukhtasar Tabaqat al-Hanabila
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1126
      editor: زمرلي
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1406/1986
      canonical: true
      reason: The largest of the rows.
    - shamela: 1154
      publisher: مطبعة الترقي
      place: دمشق
      year: 1339/1921
  sources:
    - work: kahhala
      at: 9/161
      for:
        - name
        - author
  review:
    status: model-labelled
