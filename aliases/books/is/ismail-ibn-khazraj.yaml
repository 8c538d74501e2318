- id: al-intiqa-ismail-ibn-khazraj
  name:
    ar: الانتقاء لإسماعيل بن خزرج
    en: al-Intiqa li-Isma'il ibn Khazraj
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/291
      for:
        - name
        - author
  review:
    status: model-labelled
