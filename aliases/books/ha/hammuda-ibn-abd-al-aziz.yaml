- id: al-ajwiba-al-tawhidiyya
  name:
    ar: الأجوبة التوحيدية
    en: al-Ajwiba al-Tawhidiyya
    translit: al-Ajwibah al-tawḥīdīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/338
      for:
        - name
        - author
    - work: kahhala
      at: 4/82
      for:
        - name
        - author
    - work: tdv
      at: el-hac-hammude
      for:
        - name
        - author
  review:
    status: model-labelled
