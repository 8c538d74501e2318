- id: al-satwa-al-adliyya
  name:
    ar: السطوة العدلية في الفرقة الإسماعيلية
    en: al-Satwa al-Adliyya fi al-Firqa al-Isma'iliyya
    translit: al-Saṭwah al-ʻadlīyah fī al-firqah al-Ismāʻīlīyah
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/355
      for:
        - name
        - author
    - work: idah
      at: 2/14
      for:
        - name
        - author
    - work: kahhala
      at: 4/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dawam-al-rahat-fi-ittikhadh-al-khalawat
  name:
    ar: دوام الراحات في اتخاذ الخلوات
    en: Dawam al-Rahat fi Ittikhadh al-Khalawat
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/355
      for:
        - name
        - author
    - work: idah
      at: 1/481
      for:
        - name
        - author
  review:
    status: model-labelled
