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
