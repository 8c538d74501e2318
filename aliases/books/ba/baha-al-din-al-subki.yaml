- id: arus-al-afrah
  name:
    ar: عروس الأفراح في شرح تلخيص المفتاح
    en: Arus al-Afrah
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - عروس الأفراح
  editions:
    - shamela: 11151
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0773BahaDinSubki.CarusAfrah
  review:
    status: model-labelled
