- id: al-qasida-al-raiyya-li-ibn-al-bawwab
  name:
    ar: القصيدة الرائية لابن البواب
    en: al-Qasida al-Ra'iyya li-Ibn al-Bawwab
    translit: al-Qaṣīdah al-rāʼīyah li-Ibn al-Bawwāb
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1339
      for:
        - name
        - author
    - work: kahhala
      at: 7/258
      for:
        - name
        - author
  review:
    status: model-labelled
