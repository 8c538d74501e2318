- id: al-risala-al-shamsiyya
  name:
    ar: الرسالة الشمسية
    en: al-Risala al-Shamsiyya
    translit: al-Risālah al-Shamsīyah
  genres:
    - logic
  prominence: 3
  aliases:
    short-title:
      - الشمسية
    full-title:
      - الشمسية في القواعد المنطقية
    english-title:
      - The Rules of Logic
  sources:
    - work: kahhala
      at: 7/159
      for:
        - name
        - author
    - work: fihrist
      at: work_20260
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hikmat-al-ayn
  name:
    ar: حكمة العين
    en: Hikmat al-Ayn
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/713
      for:
        - name
        - author
  review:
    status: model-labelled
