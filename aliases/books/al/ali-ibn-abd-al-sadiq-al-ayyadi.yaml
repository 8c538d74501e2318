- id: tuhfat-al-ikhwan
  name:
    ar: تحفة الإخوان في الرد على فقراء الزمان
    en: Tuhfat al-Ikhwan fi al-Radd ala Fuqara al-Zaman
    translit: Tuḥfat al-ikhwān fī al-radd ʻalá fuqarāʼ al-zamān
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/765
      for:
        - name
        - author
    - work: idah
      at: 1/239
      for:
        - name
        - author
    - work: kahhala
      at: 7/122
      for:
        - name
        - author
  review:
    status: model-labelled
