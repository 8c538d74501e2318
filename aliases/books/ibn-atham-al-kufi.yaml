- id: al-futuh-li-ibn-atham
  name:
    ar: الفتوح لابن أعثم
    en: al-Futuh li-Ibn A'tham
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
