- id: adab-al-hisba
  name:
    ar: آداب الحسبة
    en: Adab al-Hisba
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 36129
  review:
    status: model-labelled
