- id: qutadghu-bilig
  name:
    ar: قوتادغو بيليك
    en: Qutadghu Bilig
    translit: Qūtādghū bīlīg
  genres:
    - governance
    - poetry
  prominence: 3
  aliases:
    english-title:
      - Wisdom of Royal Glory
    english-gloss:
      - The Wisdom That Brings Happiness
  translations:
    - language: tr
      title: Kutadgu Bilig
    - language: ru
      title: Благодатное знание
  note: Written in Karakhanid Turkic.
  review:
    status: model-labelled
