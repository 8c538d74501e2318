- id: al-risala-al-shamsiyya
  name:
    ar: الرسالة الشمسية
    en: al-Risala al-Shamsiyya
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
