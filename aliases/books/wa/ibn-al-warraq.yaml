- id: ilal-al-nahw
  name:
    ar: علل النحو
    en: Ilal al-Nahw
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 7003
      editor: محمود جاسم محمد الدرويش
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/1999
  ids:
    openiti: 0381IbnWarraq.CilalNahw
  sources:
    - work: hadiyya
      at: 2/52
      for:
        - name
        - author
    - work: kahhala
      at: 10/221
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-fi-nukat-al-usul
  name:
    ar: الفصول في نكت الأصول
    en: al-Fusul fi Nukat al-Usul
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 10/221
      for:
        - name
        - author
    - work: hadiyya
      at: 2/52
      for:
        - name
        - author
    - work: idah
      at: 2/319
      for:
        - name
        - author
  review:
    status: model-labelled
