- id: tarikh-abi-zura-al-dimashqi
  name:
    ar: تاريخ أبي زرعة الدمشقي
    en: Tarikh Abi Zur'a al-Dimashqi
  genres:
    - history
    - biography
  prominence: 2
  editions:
    - shamela: 30741
  review:
    status: model-labelled
