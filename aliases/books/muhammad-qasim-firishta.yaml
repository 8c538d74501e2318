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
  review:
    status: model-labelled
