- id: bushra-al-karim-al-amjad
  name:
    ar: بشرى الكريم الأمجد بعدم تعذيب من يسمى بأحمد ومحمد
    en: Bushra al-Karim al-Amjad bi-Adam Ta'dhib man Yusamma bi-Ahmad wa-Muhammad
    translit: Bushrá al-Karīm al-amjad bi-ʻadam taʻdhīb man yusammá bi-Aḥmad wa-Muḥammad
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/245
      for:
        - name
        - author
    - work: hadiyya
      at: 1/657
      for:
        - name
        - author
    - work: kahhala
      at: 6/250
      for:
        - name
        - author
  review:
    status: model-labelled
