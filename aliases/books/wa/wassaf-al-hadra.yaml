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
  sources:
    - work: hadiyya
      at: 1/464
      for:
        - author
    - work: fihrist
      at: work_2026
      for:
        - name
        - author
  review:
    status: model-labelled
