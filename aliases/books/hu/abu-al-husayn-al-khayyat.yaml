- id: al-intisar-al-khayyat
  name:
    ar: الانتصار والرد على ابن الراوندي
    en: al-Intisar wa-l-Radd ala Ibn al-Rawandi
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الانتصار
  sources:
    - work: kahhala
      at: 5/213
      for:
        - author
  review:
    status: model-labelled
