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
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0992CaliIbnBaliManq.KhayrKalam
  sources:
    - work: openiti
      at: 0992CaliIbnBaliManq.KhayrKalam
      for:
        - author
    - work: shamela
      at: "310"
      for:
        - name
        - author
  review:
    status: model-labelled
