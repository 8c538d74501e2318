- id: al-mufaddaliyyat
  name:
    ar: المفضليات
    en: al-Mufaddaliyyat
  genres:
    - poetry
  prominence: 4
  editions:
    - shamela: 6904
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
  review:
    status: model-labelled
