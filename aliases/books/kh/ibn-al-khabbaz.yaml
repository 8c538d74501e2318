- id: tawjih-al-luma
  name:
    ar: توجيه اللمع
    en: Tawjih al-Luma
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18273
      publisher: دار السلام
      year: 1428/2007
  relations:
    commentary-on:
      - al-luma-ibn-jinni
  ids:
    openiti: 0639IbnKhabbaz.TawjihLumac
  sources:
    - work: kashf
      at: 1/504
      for:
        - author
  review:
    status: model-labelled
