- id: khamsat-ahadith-takhrij-ibn-balaban
  name:
    ar: خمسة أحاديث تخريج ابن بلبان
    en: Khamsat Ahadith Takhrij Ibn Balaban
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26641
      editor: رياض حسين الطائي
      publisher: دار المغني
      place: الرياض
      year: 1425/2004
  sources:
    - work: shamela
      at: "26641"
      for:
        - author
  review:
    status: model-labelled
