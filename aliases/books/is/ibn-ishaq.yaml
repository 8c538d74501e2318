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
      editor: سهيل زكار
      publisher: دار الفكر
      place: بيروت
      year: 1398/1978
    - editor: محمد حميد الله
      place: الرباط
      year: 1976 CE
      volumes: 1
  ids:
    openiti: 0151IbnIshaq.Sira
  note: Survives in part; most of it is known through Ibn Hisham's version.
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - author
  review:
    status: model-labelled
