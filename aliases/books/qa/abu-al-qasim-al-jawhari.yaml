- id: musnad-al-muwatta
  name:
    ar: مسند الموطأ
    en: Musnad al-Muwatta
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 21479
      editor: لطفي بن محمد الصغير وطه بن علي بو سريح
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1997 CE
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0381AbuQasimJawhari.MusnadMuwatta
  sources:
    - work: openiti
      at: 0381AbuQasimJawhari.MusnadMuwatta
      for:
        - author
    - work: shamela
      at: "21479"
      for:
        - name
        - author
  review:
    status: model-labelled
