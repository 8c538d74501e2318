- id: tarikh-dunaysir
  name:
    ar: تاريخ دنيسر
    en: Tarikh Dunaysir
  genres:
    - biography
    - history
  prominence: 1
  editions:
    - shamela: 26813
      editor: إبراهيم صالح
      publisher: دار البشائر
  ids:
    openiti: 0640AbuHafsDunaysiri.TarikhDunaysir
  review:
    status: model-labelled
