- id: takmil-kitab-al-qulanj
  name:
    ar: تكميل كتاب القولنج
    en: Takmil Kitab al-Qulanj
    translit: Takmīl Kitāb al-Qūlanj
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/369
      for:
        - name
        - author
    - work: kahhala
      at: 4/166
      for:
        - name
        - author
  review:
    status: model-labelled
