- id: durus-muhammad-al-duwaysh
  name:
    ar: دروس الشيخ محمد الدويش
    en: Durus Muhammad al-Duwaysh
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37377
  review:
    status: model-labelled
