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
