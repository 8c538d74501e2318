- id: al-bahr-al-zakhkhar-wa-al-aylam-al-tayyar
  name:
    ar: البحر الزخار والعيلم التيار
    en: al-Bahr al-Zakhkhar wa-l-Aylam al-Tayyar
    translit: al-Baḥr al-zakhkhār wa-al-ʻaylam al-tayyār
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - تاريخ الجنابي
  sources:
    - work: kashf
      at: 1/224
      for:
        - author
    - work: hadiyya
      at: 2/436
      for:
        - name
        - author
    - work: kahhala
      at: 12/246
      for:
        - name
        - author
    - work: fihrist
      at: work_20203
      for:
        - name
        - author
  review:
    status: model-labelled
