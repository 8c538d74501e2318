- id: al-mufaddaliyyat
  name:
    ar: المفضليات
    en: al-Mufaddaliyyat
    translit: al-Mufaḍḍalīyāt
  genres:
    - poetry
  prominence: 4
  aliases:
    english-title:
      - "The Mufaddaliyat: An Anthology of Ancient Arabian Odes"
    english-gloss:
      - The Collection of al-Mufaddal
      - The Anthology of al-Mufaddal
  editions:
    - shamela: 6904
      publisher: دار المعارف
  ids:
    openiti: 0168MufaddalDabbi.Mufaddaliyyat
  review:
    status: model-labelled

- id: amthal-al-arab
  name:
    ar: أمثال العرب
    en: Amthal al-Arab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1034
      editor: إحسان عباس
      canonical: true
      reason: Ihsan Abbas's critical edition.
    - shamela: 9081
      publisher: دار ومكتبة الهلال
  ids:
    openiti: 0168MufaddalDabbi.AmthalCarab
  review:
    status: model-labelled
