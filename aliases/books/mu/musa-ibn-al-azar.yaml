- id: al-kitab-al-muizzi-fi-al-tabikh
  name:
    ar: الكتاب المعزي في الطبيخ
    en: al-Kitab al-Mu'izzi fi al-Tabikh
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/41
      for:
        - name
        - author
    - work: hadiyya
      at: 2/478
      for:
        - name
        - author
  review:
    status: model-labelled
