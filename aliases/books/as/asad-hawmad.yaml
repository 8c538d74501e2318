- id: aysar-al-tafasir-li-asad-hawmad
  name:
    ar: أيسر التفاسير
    en: Aysar al-Tafasir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1787
  ids:
    openiti: 1432AscadHawmad.AysarTafasir
  review:
    status: model-labelled
