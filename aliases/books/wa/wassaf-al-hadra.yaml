- id: tarikh-wassaf
  name:
    ar: تاريخ وصاف
    en: Tarikh Wassaf
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - تجزية الأمصار وتزجية الأعصار
  relations:
    continuation-of:
      - tarikh-i-jahangushay
  review:
    status: model-labelled
