- id: kashif-al-adhkiya
  name:
    ar: كاشف الأذكياء
    en: Kashif al-Adhkiya
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 10/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/382
      for:
        - author
  review:
    status: model-labelled
