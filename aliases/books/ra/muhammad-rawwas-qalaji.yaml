- id: mujam-lughat-al-fuqaha
  name:
    ar: معجم لغة الفقهاء
    en: Mu'jam Lughat al-Fuqaha
  co_authors:
    - hamid-sadiq-qunaybi
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 1214
  review:
    status: model-labelled
