- id: al-mukhtarat-fi-al-tibb
  name:
    ar: المختارات في الطب
    en: al-Mukhtarat fi al-Tibb
    translit: al-Mukhtārāt fī al-ṭibb
  genres:
    - medicine
  prominence: 1
  ids:
    openiti: 0610IbnHubal.MukhtaratFiTibb
  sources:
    - work: openiti
      at: 0610IbnHubal.MukhtaratFiTibb
      for:
        - name
        - author
  review:
    status: model-labelled
