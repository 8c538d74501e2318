- id: al-majalis-al-muayyadiyya
  name:
    ar: المجالس المؤيدية
    en: al-Majalis al-Mu'ayyadiyya
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
