- id: mafahim-yajib-an-tusahhah
  name:
    ar: مفاهيم يجب أن تصحح
    en: Mafahim Yajib an Tusahhah
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Notions That Must Be Corrected
  review:
    status: model-labelled
