- id: mansubat-al-shitranj
  name:
    ar: منصوبات الشطرنج
    en: Mansubat al-Shitranj
    translit: Manṣūbāt al-shiṭranj
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/17
      for:
        - name
        - author
    - work: kahhala
      at: 10/279
      for:
        - name
        - author
  review:
    status: model-labelled
