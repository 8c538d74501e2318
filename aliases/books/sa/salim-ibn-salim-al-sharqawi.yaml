- id: al-yanabi-al-shifaiyya-wa-al-miyah-al-madiniyya
  name:
    ar: الينابيع الشفائية والمياه المعدنية
    en: al-Yanabi al-Shifa'iyya wa-l-Miyah al-Ma'diniyya
    translit: al-Yanābīʻ al-shifāʼīyah wa-al-miyāh al-maʻdinīyah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 4/202
      for:
        - name
        - author
  review:
    status: model-labelled
