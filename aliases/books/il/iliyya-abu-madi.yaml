- id: al-jadawil-iliyya-abu-madi
  name:
    ar: الجداول
    en: al-Jadawil
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 13/375
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khamail-iliyya-abu-madi
  name:
    ar: الخمائل
    en: al-Khama'il
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 13/375
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkar-al-madi
  name:
    ar: تذكار الماضي
    en: Tadhkar al-Madi
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 13/375
      for:
        - author
      says:
        name: ديوان تذكار الماضي
  review:
    status: model-labelled
