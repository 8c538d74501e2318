- id: diwan-al-khalil
  name:
    ar: ديوان الخليل
    en: Diwan al-Khalil
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 4/122
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-ayyam
  name:
    ar: مرآة الأيام في ملخص التاريخ العام
    en: Mir'at al-Ayyam fi Mulakhkhas al-Tarikh al-Amm
    translit: Mirʼāt al-ayyām fī mulakhkhaṣ al-tārīkh al-ʻāmm
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 4/122
      for:
        - name
        - author
    - work: tdv
      at: halil-mutran
      for:
        - name
        - author
  review:
    status: model-labelled
