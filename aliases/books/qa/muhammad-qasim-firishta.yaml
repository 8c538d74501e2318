- id: tarikh-i-firishta
  name:
    ar: تاريخ فرشته
    en: Tarikh-i Firishta
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - كلشن إبراهيمي
    english-title:
      - History of the Rise of the Mahomedan Power in India
  sources:
    - work: hadiyya
      at: 2/268
      for:
        - author
  review:
    status: model-labelled
