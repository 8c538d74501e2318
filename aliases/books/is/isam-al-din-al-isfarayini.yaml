- id: al-atwal-isam-al-din-al-isfarayini
  name:
    ar: الأطول شرح تلخيص مفتاح العلوم
    en: al-Atwal
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - الأطول
  editions:
    - shamela: 13680
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0943CisamDinIsfarayini.Atwal
  review:
    status: model-labelled
