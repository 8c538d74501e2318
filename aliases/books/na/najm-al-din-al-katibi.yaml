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
  review:
    status: model-labelled

- id: hikmat-al-ayn
  name:
    ar: حكمة العين
    en: Hikmat al-Ayn
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
