- id: al-ightibat-bi-tarajim-alam-al-ribat
  name:
    ar: الاغتباط بتراجم أعلام الرباط
    en: al-Ightibat bi-Tarajim A'lam al-Ribat
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 12/25
      for:
        - name
        - author
  review:
    status: model-labelled
