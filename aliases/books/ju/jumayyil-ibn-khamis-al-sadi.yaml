- id: qamus-al-sharia
  name:
    ar: قاموس الشريعة
    en: Qamus al-Shari'a
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
