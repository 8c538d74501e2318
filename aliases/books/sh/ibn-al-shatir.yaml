- id: nihayat-al-sul-fi-tashih-al-usul
  name:
    ar: نهاية السول في تصحيح الأصول
    en: Nihayat al-Sul fi Tashih al-Usul
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/725
      for:
        - author
  review:
    status: model-labelled

- id: al-zij-al-jadid
  name:
    ar: الزيج الجديد
    en: al-Zij al-Jadid
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_3528
      for:
        - name
        - author
  review:
    status: model-labelled
