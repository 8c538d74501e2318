- id: sullam-al-tawfiq
  name:
    ar: سلم التوفيق
    en: Sullam al-Tawfiq
    translit: Sullam al-tawfīq
  genres:
    - shafii-fiqh
    - piety
  prominence: 3
  aliases:
    full-title:
      - سلم التوفيق إلى محبة الله على التحقيق
    english-gloss:
      - The Ladder of Success
  review:
    status: model-labelled
