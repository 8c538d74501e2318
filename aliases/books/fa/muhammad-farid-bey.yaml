- id: tarikh-al-dawla-al-aliyya-al-uthmaniyya
  name:
    ar: تاريخ الدولة العلية العثمانية
    en: Tarikh al-Dawla al-Aliyya al-Uthmaniyya
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 6638
      editor: إحسان حقي
      publisher: دار النفائس
  ids:
    openiti: 1338MuhammadFaridBey.Tarikh
  review:
    status: model-labelled
