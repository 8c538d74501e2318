- id: tahrir-al-nashr
  name:
    ar: تحرير النشر
    en: Tahrir al-Nashr
  genres:
    - recitation
  prominence: 1
  aliases:
    popular-name:
      - إتحاف البررة بما سكت عنه نشر العشرة
  editions:
    - shamela: 122170
  relations:
    study-of:
      - al-nashr-fi-al-qiraat-al-ashr
  ids:
    openiti: 1156MustafaIzmiri.TahrirNashr
  review:
    status: model-labelled
