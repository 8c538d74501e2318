- id: jadwal-al-kawakib-al-thabita
  name:
    ar: جدول الكواكب الثابتة
    en: Jadwal al-Kawakib al-Thabita
    translit: Jadwal al-kawākib al-thābitah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: kahhala
      at: 11/199
      for:
        - name
        - author
  review:
    status: model-labelled
