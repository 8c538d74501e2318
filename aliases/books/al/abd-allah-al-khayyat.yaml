- id: ma-yajib-an-yarifahu-al-muslim-an-dinihi
  name:
    ar: ما يجب أن يعرفه المسلم عن دينه
    en: Ma Yajib an Ya'rifahu al-Muslim an Dinihi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30856
  review:
    status: model-labelled
