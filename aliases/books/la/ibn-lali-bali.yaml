- id: khayr-al-kalam
  name:
    ar: خير الكلام في التقصي عن أغلاط العوام
    en: Khayr al-Kalam
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 310
      editor: حاتم صالح الضامن
      publisher: عالم الكتب
  ids:
    openiti: 0992CaliIbnBaliManq.KhayrKalam
  review:
    status: model-labelled
