- id: bahjat-al-nazirin
  name:
    ar: بهجة الناظرين إلى تراجم المتأخرين من الشافعية البارعين
    en: Bahjat al-Nazirin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 20578
  ids:
    openiti: 0864RadiDinGhazzi.BahjatNazirin
  review:
    status: model-labelled
