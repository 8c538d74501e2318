- id: misbah-al-ayat-al-jalila-al-furqaniyya
  name:
    ar: مصباح الآيات الجليلة الفرقانية
    en: Misbah al-Ayat al-Jalila al-Furqaniyya
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/67
      for:
        - name
        - author
    - work: hadiyya
      at: 2/391
      for:
        - name
        - author
    - work: idah
      at: 2/491
      for:
        - name
        - author
  review:
    status: model-labelled
