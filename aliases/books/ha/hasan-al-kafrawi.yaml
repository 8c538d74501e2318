- id: al-durr-al-manzum-bi-hall-al-muhimmat-fi-al-khutum
  name:
    ar: الدر المنظوم بحل المهمات في الختوم
    en: al-Durr al-Manzum bi-Hall al-Muhimmat fi al-Khutum
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/259
      for:
        - name
        - author
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: idah
      at: 1/451
      for:
        - name
        - author
  review:
    status: model-labelled
