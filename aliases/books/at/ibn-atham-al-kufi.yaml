- id: al-futuh-li-ibn-atham
  name:
    ar: الفتوح
    en: al-Futuh
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - الفتوح لابن أعثم
  review:
    status: model-labelled
