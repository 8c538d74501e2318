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
      place: بيروت
      year: 1401/1981
  ids:
    openiti: 1338MuhammadFaridBey.Tarikh
  sources:
    - work: kahhala
      at: 11/125
      for:
        - name
        - author
  review:
    status: model-labelled
