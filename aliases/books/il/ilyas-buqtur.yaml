- id: qamus-faransi-arabi-ilyas-buqtur
  name:
    ar: قاموس فرنسي عربي لإلياس بقطر
    en: Qamus Faransi Arabi li-Ilyas Buqtur
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 2/312
      for:
        - name
        - author
  review:
    status: model-labelled
