- id: tawjih-al-luma
  name:
    ar: توجيه اللمع
    en: Tawjih al-Luma
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18273
  relations:
    commentary-on:
      - al-luma-ibn-jinni
  ids:
    openiti: 0639IbnKhabbaz.TawjihLumac
  review:
    status: model-labelled
