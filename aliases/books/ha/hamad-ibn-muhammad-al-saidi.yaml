- id: fath-al-mutaal
  name:
    ar: فتح المتعال على القصيدة المسماة بلامية الأفعال
    en: Fath al-Muta'al
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 3863
      editor: إبراهيم بن سليمان البعيمي
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      year: 1417-1418
  relations:
    commentary-on:
      - lamiyyat-al-afal
  ids:
    openiti: 1250IbnMuhammadRaiqiSacidi.FathMutacal
  sources:
    - work: openiti
      at: 1250IbnMuhammadRaiqiSacidi.FathMutacal
      for:
        - author
    - work: shamela
      at: "3863"
      for:
        - name
        - author
  review:
    status: model-labelled
