- id: al-intisar-al-khayyat
  name:
    ar: الانتصار والرد على ابن الراوندي
    en: al-Intisar wa al-Radd ala Ibn al-Rawandi
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الانتصار
  review:
    status: model-labelled
