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
      publisher: دار الغرب الإسلامي
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0381AbuQasimJawhari.MusnadMuwatta
  review:
    status: model-labelled
