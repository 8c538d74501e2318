- id: al-durr-al-nafis
  name:
    ar: الدر النفيس
    en: al-Durr al-Nafis
  language: ms
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled
