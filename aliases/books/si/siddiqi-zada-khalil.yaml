- id: asas-al-barahin-fi-bayan-daruriyyat-al-din
  name:
    ar: أساس البراهين في بيان ضروريات الدين
    en: Asas al-Barahin fi Bayan Daruriyyat al-Din
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/112
      for:
        - name
        - author
    - work: hadiyya
      at: 1/355
      for:
        - name
        - author
    - work: idah
      at: 1/67
      for:
        - author
      says:
        name: أساس البراهين في ضروريات الدين
  review:
    status: model-labelled
