- id: adab-al-awsiya
  name:
    ar: أدب الأوصياء
    en: Adab al-Awsiya
    translit: Adab al-awṣiyāʼ
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/45
      for:
        - name
        - author
    - work: hadiyya
      at: 1/742
      for:
        - name
        - author
    - work: kahhala
      at: 7/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtarat-al-fatawa-ali-al-jamali-al-zanbili
  name:
    ar: مختارات الفتاوى لعلي الجمالي الزنبيلي
    en: Mukhtarat al-Fatawa li-Ali al-Jamali al-Zanbili
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/25
      for:
        - name
        - author
    - work: hadiyya
      at: 1/742
      for:
        - name
        - author
    - work: kashf
      at: 2/1624
      for:
        - name
        - author
  review:
    status: model-labelled
