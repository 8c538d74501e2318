- id: aysar-al-tafasir-li-asad-hawmad
  name:
    ar: أيسر التفاسير لأسعد حومد
    en: Aysar al-Tafasir li-As'ad Hawmad
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1787
  ids:
    openiti: 1432AscadHawmad.AysarTafasir
  review:
    status: model-labelled
