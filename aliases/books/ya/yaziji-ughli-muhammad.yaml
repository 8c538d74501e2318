- id: al-muhammadiyya-yaziji-ughli-muhammad
  name:
    ar: المحمدية
    en: al-Muhammadiyya
  language: ota
  genres:
    - poetry
    - sira
  prominence: 2
  review:
    status: model-labelled
