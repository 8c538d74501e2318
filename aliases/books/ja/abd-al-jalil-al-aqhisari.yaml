- id: sabat-abhur-abd-al-jalil-al-aqhisari
  name:
    ar: سبعة أبحر لعبد الجليل الآقحصاري
    en: Sab'at Abhur li-Abd al-Jalil al-Aqhisari
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 5/84
      for:
        - name
        - author
    - work: kashf
      at: 2/977
      for:
        - name
        - author
  review:
    status: model-labelled
