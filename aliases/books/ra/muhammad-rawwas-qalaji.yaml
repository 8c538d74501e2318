- id: mujam-lughat-al-fuqaha
  name:
    ar: معجم لغة الفقهاء
    en: Mu'jam Lughat al-Fuqaha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 1214
  note: Written with Hamid Sadiq Qunaybi.
  review:
    status: model-labelled
