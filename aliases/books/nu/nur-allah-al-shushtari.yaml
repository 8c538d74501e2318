- id: ihqaq-al-haqq
  name:
    ar: إحقاق الحق
    en: Ihqaq al-Haqq
  genres:
    - creed
  prominence: 2
  sources:
    - work: idah
      at: 1/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/499
      for:
        - name
        - author
    - work: kahhala
      at: 13/122
      for:
        - name
        - author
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
  sources:
    - work: hadiyya
      at: 2/499
      for:
        - name
        - author
    - work: kahhala
      at: 13/122
      for:
        - name
        - author
    - work: fihrist
      at: work_747
      for:
        - name
        - author
  review:
    status: model-labelled
