- id: ma-yajib-an-yarifahu-al-muslim-an-dinihi
  name:
    ar: ما يجب أن يعرفه المسلم عن دينه
    en: Ma Yajib an Ya'rifahu al-Muslim an Dinihi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30856
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1413
      volumes: 1
  review:
    status: model-labelled
