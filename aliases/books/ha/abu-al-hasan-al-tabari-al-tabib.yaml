- id: al-mualajat-al-buqratiyya
  name:
    ar: المعالجات البقراطية
    en: al-Mu'alajat al-Buqratiyya
    translit: al-Muʻālajāt al-Buqrāṭīyah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/66
      for:
        - name
        - author
  review:
    status: model-labelled
