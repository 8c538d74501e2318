- id: tarikh-khalifa-ibn-khayyat
  name:
    ar: تاريخ خليفة بن خياط
    en: Tarikh Khalifa ibn Khayyat
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - تاريخ خليفة
  editions:
    - shamela: 6615
  review:
    status: model-labelled

- id: tabaqat-khalifa-ibn-khayyat
  name:
    ar: طبقات خليفة بن خياط
    en: Tabaqat Khalifa ibn Khayyat
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - طبقات خليفة
  editions:
    - shamela: 8682
  review:
    status: model-labelled
