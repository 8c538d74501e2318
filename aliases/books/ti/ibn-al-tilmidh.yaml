- id: aqrabadhin-ibn-al-tilmidh
  name:
    ar: أقراباذين ابن التلميذ
    en: Aqrabadhin Ibn al-Tilmidh
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
