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

- id: muqaddimat-al-fath-min-tarikh-ribat-al-fath
  name:
    ar: مقدمة الفتح من تاريخ رباط الفتح
    en: Muqaddimat al-Fath min Tarikh Ribat al-Fath
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 8/224
      for:
        - name
        - author
  review:
    status: model-labelled
