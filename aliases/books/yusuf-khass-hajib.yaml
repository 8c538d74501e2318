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
  translations:
    - language: tr
      title: Kutadgu Bilig
  note: Written in Karakhanid Turkic.
  review:
    status: model-labelled
