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
      year: 1413/1992
  ids:
    openiti: 0640AbuHafsDunaysiri.TarikhDunaysir
  sources:
    - work: kahhala
      at: 7/283
      for:
        - author
  review:
    status: model-labelled
