- id: sirat-ibn-ishaq
  name:
    ar: سيرة ابن إسحاق
    en: Sirat Ibn Ishaq
    translit: Sīrat Ibn Isḥāq
  genres:
    - sira
  prominence: 4
  aliases:
    popular-name:
      - السير والمغازي
      - المبتدأ والمبعث والمغازي
      - سيرة رسول الله
    english-title:
      - The Life of Muhammad
    english-gloss:
      - The Life of the Messenger of God
      - The Life of the Apostle of God
  translations:
    - language: de
      title: Das Leben des Propheten
  editions:
    - shamela: 9862
  ids:
    openiti: 0151IbnIshaq.Sira
  note: Survives in part; most of it is known through Ibn Hisham's version.
  review:
    status: model-labelled
