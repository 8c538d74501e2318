- id: al-futuhat-al-ilahiyya
  name:
    ar: الفتوحات الإلهية في أحاديث خير البرية
    en: al-Futuhat al-Ilahiyya fi Ahadith Khayr al-Bariyya
    translit: al-Futūḥāt al-ilāhīyah fī aḥādīth khayr al-barīyah
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/347
      for:
        - name
        - author
    - work: kahhala
      at: 10/200
      for:
        - name
        - author
    - work: tdv
      at: mevlay-muhammed-iii
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-mannan
  name:
    ar: مواهب المنان بما يتأكد على المعلمين تعليمه للصبيان
    en: Mawahib al-Mannan bi-ma Yata'akkad ala al-Mu'allimin Ta'limuhu li-l-Sibyan
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/200
      for:
        - name
        - author
    - work: tdv
      at: mevlay-muhammed-iii
      for:
        - name
        - author
  review:
    status: model-labelled
