- id: ihqaq-al-haqq
  name:
    ar: إحقاق الحق
    en: Ihqaq al-Haqq
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: majalis-al-muminin
  name:
    ar: مجالس المؤمنين
    en: Majalis al-Mu'minin
  language: fa
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
