- id: tamhid-qawaid-al-iman
  name:
    ar: تمهيد قواعد الإيمان
    en: Tamhid Qawa'id al-Iman
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
