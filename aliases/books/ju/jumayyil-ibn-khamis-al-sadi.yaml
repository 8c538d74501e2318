- id: qamus-al-sharia
  name:
    ar: قاموس الشريعة
    en: Qamus al-Shari'a
  genres:
    - ibadi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 3/159
      for:
        - name
        - author
  review:
    status: model-labelled
