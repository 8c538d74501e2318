- id: tarikh-mukhtasar-al-duwal
  name:
    ar: تاريخ مختصر الدول
    en: Tarikh Mukhtasar al-Duwal
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مختصر الدول
  editions:
    - shamela: 12348
  review:
    status: model-labelled
