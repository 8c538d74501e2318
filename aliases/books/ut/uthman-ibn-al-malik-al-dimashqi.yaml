- id: nukhbat-al-zaman-fi-sinaat-al-qabban
  name:
    ar: نخبة الزمان في صناعة القبان
    en: Nukhbat al-Zaman fi Sina'at al-Qabban
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/265
      for:
        - name
        - author
    - work: hadiyya
      at: 1/656
      for:
        - name
        - author
    - work: idah
      at: 2/631
      for:
        - name
        - author
  review:
    status: model-labelled
