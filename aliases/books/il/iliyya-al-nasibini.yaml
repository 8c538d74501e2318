- id: kitab-al-majalis-li-iliyya
  name:
    ar: كتاب المجالس لإيليا
    en: Kitab al-Majalis li-Iliyya
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: daf-al-hamm
  name:
    ar: دفع الهم
    en: Daf al-Hamm
  genres:
    - piety
  prominence: 2
  review:
    status: model-labelled
