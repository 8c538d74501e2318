- id: mukhtasar-tabaqat-al-hanabila
  name:
    ar: مختصر طبقات الحنابلة
    en: Mukhtasar Tabaqat al-Hanabila
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1126
      editor: زمرلي
      canonical: true
      reason: The largest of the rows.
    - shamela: 1154
      publisher: الترقي
  review:
    status: model-labelled
