- id: al-mumti-fi-sharh-al-muqni
  name:
    ar: الممتع في شرح المقنع
    en: al-Mumti fi Sharh al-Muqni
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 20699
      editor: عبد الملك بن عبد الله بن دهيش
      year: 1424/2003
      volumes: 4
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0695AbuBarakatIbnMunajja.MumticFiSharhMuqnic
  sources:
    - work: kahhala
      at: 4/194
      for:
        - author
  review:
    status: model-labelled
