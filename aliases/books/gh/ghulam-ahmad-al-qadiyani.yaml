- id: barahin-i-ahmadiyya
  name:
    ar: براهين أحمدية
    en: Barahin-i Ahmadiyya
  language: ur
  genres:
    - sects
  prominence: 2
  review:
    status: model-labelled
