- id: naqd-al-sahaba-wa-al-tabiin-li-al-tafsir
  name:
    ar: نقد الصحابة والتابعين للتفسير
    en: Naqd al-Sahaba wa-l-Tabi'in li-l-Tafsir
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 148083
  review:
    status: model-labelled
