- id: jadwal-fadl-al-dair-wa-amal-al-layl-wa-l-nahar
  name:
    ar: جدول فضل الدائر وعمل الليل والنهار
    en: Jadwal Fadl al-Da'ir wa-Amal al-Layl wa-l-Nahar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 11/277
      for:
        - name
        - author
  review:
    status: model-labelled
