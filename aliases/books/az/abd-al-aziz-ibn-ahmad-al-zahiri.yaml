- id: masail-al-khilaf-abd-al-aziz-ibn-ahmad-al-zahiri
  name:
    ar: مسائل الخلاف لعبد العزيز بن أحمد الظاهري
    en: Masa'il al-Khilaf li-Abd al-Aziz ibn Ahmad al-Zahiri
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/240
      for:
        - name
        - author
    - work: hadiyya
      at: 1/577
      for:
        - name
        - author
  review:
    status: model-labelled
