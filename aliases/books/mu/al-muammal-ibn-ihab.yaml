- id: juz-al-muammal-ibn-ihab
  name:
    ar: جزء المؤمل بن إيهاب
    en: Juz al-Mu'ammal ibn Ihab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    short-title:
      - جزء المؤمل
  editions:
    - shamela: 13102
      editor: عماد بن فرة
      publisher: دار البخاري
      place: بريدة
      year: 1413
  ids:
    openiti: 0254MuammalIbnIhab.JuzMuammal
  sources:
    - work: kahhala
      at: 13/53
      for:
        - author
  review:
    status: model-labelled
