- id: mafahim-yajib-an-tusahhah
  name:
    ar: مفاهيم يجب أن تصحح
    en: Mafahim Yajib an Tusahhah
    translit: Mafāhīm yajibu an tuṣaḥḥaḥ
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Notions That Must Be Corrected
  translations:
    - language: id
      title: Paham-paham yang Perlu Diluruskan
  review:
    status: model-labelled
