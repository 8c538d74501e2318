- id: musalsal-al-idayn-jamal-al-din-ibn-al-sayrafi
  name:
    ar: مسلسل العيدين
    en: Musalsal al-Idayn
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27102
      editor: محمد بن تركي التركي
      publisher: دار الوطن
      year: 1420/1999
  sources:
    - work: shamela
      at: "27102"
      for:
        - author
  review:
    status: model-labelled
