- id: al-jami-umar-ibn-ishaq-ibn-al-musawwi
  name:
    ar: الجامع لعمر بن إسحاق ابن المصوع
    en: al-Jami li-Umar ibn Ishaq Ibn al-Musawwi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/277
      for:
        - name
        - author
    - work: hadiyya
      at: 1/782
      for:
        - name
        - author
    - work: kashf
      at: 1/577
      for:
        - name
        - author
  review:
    status: model-labelled
