- id: al-fatawa-al-khayriyya
  name:
    ar: الفتاوى الخيرية
    en: al-Fatawa al-Khayriyya
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: kahhala
      at: 4/132
      for:
        - name
        - author
  review:
    status: model-labelled
