- id: al-shamil-fi-al-tibb-abu-al-khattab-ibn-abi-talib-al-tabib
  name:
    ar: الشامل في الطب لأبي الخطاب ابن أبي طالب الطبيب
    en: al-Shamil fi al-Tibb li-Abi al-Khattab Ibn Abi Talib al-Tabib
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 11/226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/84
      for:
        - name
        - author
  review:
    status: model-labelled
