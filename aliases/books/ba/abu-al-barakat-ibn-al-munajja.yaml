- id: al-mumti-fi-sharh-al-muqni
  name:
    ar: الممتع في شرح المقنع
    en: al-Mumti fi Sharh al-Muqni
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 20699
      editor: ابن دهيش
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0695AbuBarakatIbnMunajja.MumticFiSharhMuqnic
  review:
    status: model-labelled
