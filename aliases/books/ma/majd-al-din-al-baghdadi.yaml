- id: tuhfat-al-barara
  name:
    ar: تحفة البررة في أجوبة المسائل العشرة
    en: Tuhfat al-Barara fi Ajwibat al-Masa'il al-Ashara
    translit: Tuḥfat al-bararah fī ajwibat al-masāʼil al-ʻasharah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/364
      for:
        - name
        - author
    - work: hadiyya
      at: 1/415
      for:
        - name
        - author
    - work: kahhala
      at: 4/297
      for:
        - name
        - author
  review:
    status: model-labelled
