- id: durus-khalid-al-rashid
  name:
    ar: دروس الشيخ خالد الراشد
    en: Durus Khalid al-Rashid
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37421
  review:
    status: model-labelled
