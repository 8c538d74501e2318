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
  review:
    status: model-labelled
