- id: al-fatawa-al-manufiyya
  name:
    ar: الفتاوى المنوفية
    en: al-Fatawa al-Manufiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 5/86
      for:
        - name
        - author
    - work: idah
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled
