- id: al-intisar-aba-butayn
  name:
    ar: الانتصار لحزب الله الموحدين
    en: al-Intisar li Hizb Allah al-Muwahhidin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7554
  review:
    status: model-labelled
