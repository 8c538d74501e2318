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
  disagreements:
    - about: transliteration
      reason: "The name is right: wa al-Radd spells والرد."
  review:
    status: model-labelled
