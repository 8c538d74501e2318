- id: al-hujja-fi-al-imama
  name:
    ar: الحجة في الإمامة
    en: al-Hujja fi al-Imama
    translit: al-Ḥujjah fī al-imāmah
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/227
      for:
        - name
        - author
  review:
    status: model-labelled
