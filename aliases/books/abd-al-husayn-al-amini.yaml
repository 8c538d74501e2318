- id: al-ghadir
  name:
    ar: الغدير في الكتاب والسنة والأدب
    en: al-Ghadir
  genres:
    - creed
    - history
  prominence: 3
  aliases:
    short-title:
      - الغدير
  review:
    status: model-labelled
