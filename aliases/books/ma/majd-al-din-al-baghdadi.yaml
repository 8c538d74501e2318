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

- id: zubdat-al-awali-wa-hilyat-al-amali
  name:
    ar: زبدة العوالي وحلية الأمالي
    en: Zubdat al-Awali wa-Hilyat al-Amali
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 4/297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/415
      for:
        - author
    - work: kashf
      at: 2/952
      for:
        - name
        - author
  review:
    status: model-labelled
