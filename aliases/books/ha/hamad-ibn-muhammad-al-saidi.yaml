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
  relations:
    commentary-on:
      - lamiyyat-al-afal
  ids:
    openiti: 1250IbnMuhammadRaiqiSacidi.FathMutacal
  review:
    status: model-labelled
