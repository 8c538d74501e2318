- id: tarikh-tilimsan-li-ibn-hadiyya-al-tilimsani
  name:
    ar: تاريخ تلمسان لابن هدية التلمساني
    en: Tarikh Tilimsan li-Ibn Hadiyya al-Tilimsani
    translit: Tārīkh Tilimsān li-Ibn Hadīyah al-Tilimsānī
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/289
      for:
        - name
        - author
    - work: hadiyya
      at: 2/149
      for:
        - name
        - author
    - work: kahhala
      at: 12/52
      for:
        - name
        - author
  review:
    status: model-labelled
