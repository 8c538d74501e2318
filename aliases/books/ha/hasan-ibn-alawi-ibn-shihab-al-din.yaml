- id: al-ruqya-al-shafiya-hasan-ibn-alawi-ibn-shihab-al-din
  name:
    ar: الرقية الشافية لحسن بن علوي بن شهاب الدين
    en: al-Ruqya al-Shafiya li-Hasan ibn Alawi ibn Shihab al-Din
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/246
      for:
        - name
        - author
  review:
    status: model-labelled
