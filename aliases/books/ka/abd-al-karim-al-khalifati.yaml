- id: al-fatawa-al-karimiyya
  name:
    ar: الفتاوى الكريمية
    en: al-Fatawa al-Karimiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 5/318
      for:
        - name
        - author
    - work: hadiyya
      at: 1/613
      for:
        - author
      says:
        name: الفتاوى
    - work: idah
      at: 2/157
      for:
        - name
        - author
  review:
    status: model-labelled
