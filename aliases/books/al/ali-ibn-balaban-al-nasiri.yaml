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
  review:
    status: model-labelled
