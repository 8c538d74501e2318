- id: al-rawda-al-suhayliyya
  name:
    ar: الروضة السهيلية في الأوصاف والتشبيهات
    en: al-Rawda al-Suhayliyya fi al-Awsaf wa-l-Tashbihat
    translit: al-Rawḍah al-Suhaylīyah fī al-awṣāf wa-al-tashbīhāt
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/926
      for:
        - name
        - author
    - work: hadiyya
      at: 1/72
      for:
        - name
        - author
    - work: kahhala
      at: 2/109
      for:
        - author
  review:
    status: model-labelled
