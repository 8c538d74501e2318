- id: al-naqd-al-adabi-wa-madarisuhu-al-haditha
  name:
    ar: النقد الأدبي ومدارسه الحديثة
    en: al-Naqd al-Adabi wa-Madarisuhu al-Haditha
  language: en
  genres:
    - literature
  prominence: 1
  aliases:
    english-title:
      - The Armed Vision
  editions:
    - shamela: 1010
  review:
    status: model-labelled
