- id: tamhid-li-tarikh-al-falsafa-al-islamiyya
  name:
    ar: تمهيد لتاريخ الفلسفة الإسلامية
    en: Tamhid li-Tarikh al-Falsafa al-Islamiyya
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 12/245
      for:
        - name
        - author
  review:
    status: model-labelled
