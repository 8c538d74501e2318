- id: aqrabadhin-ibn-al-tilmidh
  name:
    ar: أقراباذين ابن التلميذ
    en: Aqrabadhin Ibn al-Tilmidh
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/505
      for:
        - author
  review:
    status: model-labelled
