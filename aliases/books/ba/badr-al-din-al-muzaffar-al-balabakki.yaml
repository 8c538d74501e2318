- id: mufarrih-al-nafs
  name:
    ar: مفرح النفس
    en: Mufarrih al-Nafs
    translit: Mufarriḥ al-nafs
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/464
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulah-fi-al-tibb
  name:
    ar: الملح في الطب
    en: al-Mulah fi al-Tibb
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 12/299
      for:
        - name
        - author
    - work: hadiyya
      at: 2/464
      for:
        - name
        - author
  review:
    status: model-labelled
