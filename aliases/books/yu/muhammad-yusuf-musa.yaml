- id: bayna-al-din-wa-al-falsafa
  name:
    ar: بين الدين والفلسفة
    en: Bayna al-Din wa-l-Falsafa
    translit: Bayna al-dīn wa-al-falsafah
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1383MuhammadYusufMusa.BaynaDinWaFalsafa
  sources:
    - work: openiti
      at: 1383MuhammadYusufMusa.BaynaDinWaFalsafa
      for:
        - name
        - author
  review:
    status: model-labelled
