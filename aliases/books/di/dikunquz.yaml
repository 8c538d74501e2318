- id: sharhan-ala-marah-al-arwah
  name:
    ar: شرحان على مراح الأرواح في علم الصرف
    en: Sharhan ala Marah al-Arwah
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 23140
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1379/1959
  sources:
    - work: kahhala
      at: 1/220
      for:
        - author
  review:
    status: model-labelled
