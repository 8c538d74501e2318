- id: mudhakkirat-ahmad-bay
  name:
    ar: مذكرات أحمد باي
    en: Mudhakkirat Ahmad Bay
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 13551
  ids:
    openiti: 1266AhmadBay.Mudhakkirat
  review:
    status: model-labelled
