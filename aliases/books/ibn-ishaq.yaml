- id: sirat-ibn-ishaq
  name:
    ar: سيرة ابن إسحاق
    en: Sirat Ibn Ishaq
  genres:
    - sira
  prominence: 4
  aliases:
    popular-name:
      - السير والمغازي
      - المبتدأ والمبعث والمغازي
      - سيرة رسول الله
  editions:
    - shamela: 9862
  note: Survives in part; most of it is known through Ibn Hisham's version.
  review:
    status: model-labelled
