- id: tarikh-al-jazair-al-muasir
  name:
    ar: تاريخ الجزائر المعاصر
    en: Tarikh al-Jaza'ir al-Mu'asir
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 123659
      publisher: اتحاد الكتاب العرب
      year: 1420/1999
      volumes: 2
  review:
    status: model-labelled
