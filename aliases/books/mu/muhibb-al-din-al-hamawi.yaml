- id: hadi-al-azan-al-najdiyya
  name:
    ar: حادي الأظعان النجدية إلى الديار المصرية
    en: Hadi al-Az'an al-Najdiyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 476
  ids:
    openiti: 1016MuhibbDinHamawi.HadiAzcan
  sources:
    - work: idah
      at: 1/388
      for:
        - name
        - author
    - work: hadiyya
      at: 2/267
      for:
        - name
        - author
    - work: fihrist
      at: work_1660
      for:
        - name
        - author
  review:
    status: model-labelled
