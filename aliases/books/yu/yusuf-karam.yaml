- id: tarikh-al-falsafa-al-haditha
  name:
    ar: تاريخ الفلسفة الحديثة
    en: Tarikh al-Falsafa al-Haditha
  genres:
    - philosophy
  prominence: 2
  editions:
    - shamela: 8646
  sources:
    - work: kahhala
      at: 13/325
      for:
        - name
        - author
  review:
    status: model-labelled
