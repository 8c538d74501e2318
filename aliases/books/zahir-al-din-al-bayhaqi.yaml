- id: tarikh-bayhaq
  name:
    ar: تاريخ بيهق
    en: Tarikh Bayhaq
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 11758
  note: Written in Persian; Shamela's row is an Arabic translation.
  review:
    status: model-labelled

- id: tatimmat-siwan-al-hikma
  name:
    ar: تتمة صوان الحكمة
    en: Tatimmat Siwan al-Hikma
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - تاريخ حكماء الإسلام
  editions:
    - shamela: 273
  review:
    status: model-labelled
