- id: lataif-uns-al-jalil
  name:
    ar: لطائف أنس الجليل في تحائف القدس والخليل
    en: Lata'if Uns al-Jalil fi Taha'if al-Quds wa-l-Khalil
    translit: Laṭāʼif uns al-jalīl fī taḥāʼif al-Quds wa-al-Khalīl
  genres:
    - history
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/451
      for:
        - name
        - author
    - work: kahhala
      at: 12/240
      for:
        - name
        - author
    - work: fihrist
      at: work_1560
      for:
        - name
        - author
  review:
    status: model-labelled
