- id: al-bisat-al-nasir-al-utrush
  name:
    ar: البساط
    en: al-Bisat
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihtisab-al-nasir-al-utrush
  name:
    ar: الاحتساب
    en: al-Ihtisab
  genres:
    - zaydi-fiqh
  prominence: 1
  review:
    status: model-labelled
