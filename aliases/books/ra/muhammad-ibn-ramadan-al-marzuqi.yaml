- id: natijat-al-miqat
  name:
    ar: نتيجة الميقات
    en: Natijat al-Miqat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/3
      for:
        - name
        - author
  review:
    status: model-labelled
