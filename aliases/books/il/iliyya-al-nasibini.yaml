- id: kitab-al-majalis-li-iliyya
  name:
    ar: كتاب المجالس لإيليا
    en: Kitab al-Majalis li-Iliyya
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 3/29
      for:
        - author
  review:
    status: model-labelled

- id: daf-al-hamm
  name:
    ar: دفع الهم
    en: Daf al-Hamm
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 3/29
      for:
        - name
        - author
  review:
    status: model-labelled
