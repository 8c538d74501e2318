- id: dalil-al-mutahayyirin
  name:
    ar: دليل المتحيرين
    en: Dalil al-Mutahayyirin
  genres:
    - creed
  prominence: 1
  review:
    status: model-labelled
